#include "screens/live/recorded_field.h"

#include "host/ranking.h"

static void add(RecordedField *field, const Host *host, const Level *level, const BoardEntry *entry)
{
    RecordedRacer *racer = &field->racers[field->count];
    if (!ranking_load_run(host, entry->player, level_identity(level), &racer->run, NULL) ||
        !ranking_run_wins(&racer->run, level)) {
        replay_free(&racer->run);
        return;
    }
    snprintf(racer->name, sizeof racer->name, "%s", entry->name);
    snprintf(racer->label, sizeof racer->label, "%s*", entry->name);
    world_start(&racer->world, level, &racer->journal);
    field->count++;
}

void recorded_field_load(RecordedField *field, const Host *host, const Level *level)
{
    Roster roster = {0};
    Board board = {0};
    if (host_load_roster(host, &roster) &&
        ranking_load_board(host, &roster, level_identity(level), &board)) {
        int count = min_int(board.count, COUNT_OF(field->racers));
        int own = board_place(&board, host->member.number);
        for (int i = 0; i < count; i++) {
            int place = own < 0 ? i * board.count / count : max_int(own + 1 - count, 0) + i;
            add(field, host, level, &board.entries[place]);
        }
    }
    board_free(&board);
    roster_free(&roster);
}

void recorded_field_free(RecordedField *field)
{
    for (int i = 0; i < field->count; i++) {
        replay_free(&field->racers[i].run);
        journal_free(&field->racers[i].journal);
    }
    field->count = 0;
    field->is_racing = false;
}

void recorded_field_enter(RecordedField *field, Race *race)
{
    field->is_racing = true;
    for (int i = 0; i < field->count; i++) {
        Racer *racer = &race->racers[race->count++];
        *racer = (Racer){.seat = i, .state = RACER_GOING};
        snprintf(racer->name, sizeof racer->name, "%s", field->racers[i].name);
    }
}

void recorded_field_run_to(RecordedField *field, Race *race, const HeadwayMap *map, int tick)
{
    for (Racer *racer = race->racers; racer < race->racers + race->count; racer++) {
        if (racer->session)
            continue;
        World *world = &field->racers[racer->seat].world;
        const Tape *tape = &field->racers[racer->seat].run.tape;
        while (!world->won && world->tick < min_int(tick, tape->ticks))
            world_step(world, tape_at(tape, world->tick));
        racer->headway = headway_of(map, world);
        racer->state = world->won ? RACER_FINISHED : RACER_GOING;
        racer->finish_ticks = world->tick;
    }
}

void recorded_field_add_ghosts(const RecordedField *field, Crowd *crowd, int tick)
{
    for (int i = 0; field->is_racing && i < field->count; i++)
        crowd_add_recorded(crowd, &field->racers[i].run.path, tick, field->racers[i].label);
}
