// One direction of a simulated link: bytes come out after a delay, and no faster than a rate.
#ifndef SUPPORT_WIRE_H
#define SUPPORT_WIRE_H

#include <stddef.h>

typedef struct Packet {
    struct Packet *next;
    double sent_ms, due_ms;
    size_t length;
    char bytes[];
} Packet;

// Zeroed, it is empty and takes no time.
typedef struct {
    int bytes_per_second; // 0 for no limit
    double delay_ms;
    double free_ms; // when the last byte will have left
    Packet *first, *last;
} Wire;

void wire_send(Wire *wire, const char *bytes, size_t length, double now_ms);

// The next packet if it has arrived, for the caller to free; or NULL.
Packet *wire_receive(Wire *wire, double now_ms);

// INFINITY if nothing is on its way.
double wire_next_ms(const Wire *wire);

void wire_clear(Wire *wire);

#endif
