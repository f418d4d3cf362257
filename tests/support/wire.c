#include "support/wire.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void wire_send(Wire *wire, const char *bytes, size_t length, double now_ms)
{
    Packet *packet = malloc(sizeof *packet + length);
    if (!packet)
        abort();
    wire->free_ms = fmax(wire->free_ms, now_ms);
    if (wire->bytes_per_second)
        wire->free_ms += 1000.0 * (double)length / wire->bytes_per_second;
    *packet =
        (Packet){.sent_ms = now_ms, .due_ms = wire->free_ms + wire->delay_ms, .length = length};
    memcpy(packet->bytes, bytes, length);
    *(wire->first ? &wire->last->next : &wire->first) = packet;
    wire->last = packet;
}

Packet *wire_receive(Wire *wire, double now_ms)
{
    Packet *packet = wire->first;
    if (!packet || packet->due_ms > now_ms)
        return NULL;
    wire->first = packet->next;
    return packet;
}

double wire_next_ms(const Wire *wire)
{
    return wire->first ? wire->first->due_ms : INFINITY;
}

void wire_clear(Wire *wire)
{
    while (wire->first)
        free(wire_receive(wire, INFINITY));
}
