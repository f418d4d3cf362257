#include "solve/tree.h"

#include <stdlib.h>
#include <string.h>

int tree_add(Tree *tree, Effort *effort, Node node, const Pilot *pilot)
{
    int end = tree->words.count + (int)(pilot_size(pilot) / sizeof(uint64_t)) + 1;
    uint64_t *words = array_reserve(tree->words.items, &tree->words.capacity, end, sizeof *words);
    if (!effort_check(effort, words))
        return -1;
    node.pilot_at = tree->words.count;
    memcpy(words + node.pilot_at, pilot, pilot_size(pilot));
    tree->words.items = words;
    tree->words.count = end;
    LIST_ADD(effort, &tree->nodes, node);
    return effort->out_of_memory ? -1 : tree->nodes.count - 1;
}

void tree_load(const Tree *tree, int node, Pilot *pilot)
{
    const char *bytes = (const char *)&tree->words.items[tree->nodes.items[node].pilot_at];
    const size_t head = offsetof(Pilot, world) + offsetof(World, actors);
    memcpy(pilot, bytes, head);
    memcpy(pilot->world.actors, bytes + head, pilot_size(pilot) - head);
}

void tree_moves(const Tree *tree, Effort *effort, int node, Moves *moves)
{
    moves->count = 0;
    for (; node > 0; node = tree->nodes.items[node].parent)
        LIST_ADD(effort, moves, tree->nodes.items[node].move);
    for (int low = 0, high = moves->count - 1; low < high; low++, high--) {
        uint8_t move = moves->items[low];
        moves->items[low] = moves->items[high];
        moves->items[high] = move;
    }
}

size_t tree_bytes(const Tree *tree)
{
    return (size_t)tree->nodes.count * sizeof(Node) + (size_t)tree->words.count * sizeof(uint64_t);
}

void tree_free(Tree *tree)
{
    free(tree->nodes.items);
    free(tree->words.items);
    *tree = (Tree){0};
}
