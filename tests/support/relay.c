#include "support/relay.h"

#include "support/pty.h"
#include "support/test.h"
#include "support/wire.h"

#include <math.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

static void deliver(Wire *wire, int to)
{
    for (Packet *packet; (packet = wire_receive(wire, pty_now_ms())); free(packet))
        if (write(to, packet->bytes, packet->length) < 0)
            _exit(0);
}

// Until an end has closed, and all that it sent has arrived.
static void carry(struct pollfd ends[2], int round_trip_ms)
{
    Wire wires[2] = {{.delay_ms = round_trip_ms / 2.0}, {.delay_ms = round_trip_ms / 2.0}};
    for (bool is_open = true; is_open || wires[0].first || wires[1].first;) {
        double wait_ms = fmin(wire_next_ms(&wires[0]), wire_next_ms(&wires[1])) - pty_now_ms();
        poll(ends, is_open ? 2 : 0, isinf(wait_ms) ? -1 : max_int(0, (int)ceil(wait_ms)));
        for (int end = 0; end < 2; end++) {
            char bytes[16384];
            if (is_open && ends[end].revents) {
                ssize_t count = read(ends[end].fd, bytes, sizeof bytes);
                is_open = count > 0;
                if (is_open)
                    wire_send(&wires[end], bytes, (size_t)count, pty_now_ms());
            }
            deliver(&wires[end], ends[!end].fd);
        }
    }
}

static void serve(int listener, int to_port, int round_trip_ms)
{
    if (poll(&(struct pollfd){.fd = listener, .events = POLLIN}, 1, PTY_PATIENCE_MS) != 1)
        return;
    struct pollfd ends[] = {{.fd = accept(listener, NULL, NULL), .events = POLLIN},
                            {.fd = socket(AF_INET, SOCK_STREAM, 0), .events = POLLIN}};
    struct sockaddr_in server = loopback(to_port);
    if (connect(ends[1].fd, (struct sockaddr *)&server, sizeof server) != 0)
        return;
    for (int end = 0; end < 2; end++)
        setsockopt(ends[end].fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    carry(ends, round_trip_ms);
}

Relay relay_start(int to_port, int round_trip_ms)
{
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(listener, (struct sockaddr *)&address, &size), 0);
    assert_int_equal(listen(listener, 1), 0);
    Relay relay = {.process = fork(), .port = ntohs(address.sin_port)};
    assert_true(relay.process >= 0);
    if (relay.process == 0) {
        serve(listener, to_port, round_trip_ms);
        _exit(0);
    }
    close(listener);
    return relay;
}

void relay_stop(Relay relay)
{
    kill(relay.process, SIGKILL);
    waitpid(relay.process, NULL, 0);
}
