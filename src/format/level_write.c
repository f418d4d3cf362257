#include "core/boss.h"
#include "format/level_text.h"

static void write_setting(const char *key, const char *lines, FILE *out)
{
    Text rest = text_of(lines ? lines : ""), line;
    while (text_take_line(&rest, &line))
        fprintf(out, "%s: %.*s\n", key, (int)line.size, line.bytes);
}

static void write_header(const Level *level, FILE *out)
{
    write_setting("title", level->title, out);
    write_setting("author", level->author, out);
    write_setting("theme", level->theme, out);
    write_setting("story", level->story, out);
    for (int i = 0; i < SIGN_COUNT; i++)
        if (level->signs[i])
            fprintf(out, "sign %d: %s\n", i + 1, level->signs[i]);
    if (level->par_seconds > 0)
        fprintf(out, "par: %.2f\n", level->par_seconds < 0.01f ? 0.01 : level->par_seconds);
    if (level->gravity != 1)
        fprintf(out, "gravity: %.7g\n", level->gravity);
    if (level->goal != GOAL_PORTAL)
        write_setting("goal", level_goal_names[level->goal], out);
    if (level->spawn != SPAWN_MARKED)
        write_setting("spawn", level_spawn_names[level->spawn], out);
    if (level->closed_ceiling)
        write_setting("ceiling", level_ceiling_names[true], out);
    if (level->tile_counts[TILE_BOSS])
        write_setting("boss", boss_names[level->boss], out);
    for (int i = 0; i < level->via_count; i++)
        fprintf(out, "via: %d,%d\n", level->via[i].x + 1, level->via[i].y + 1);
}

void level_write(const Level *level, FILE *out)
{
    write_header(level, out);
    char row[LEVEL_MAX_SIDE + 1];
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++)
            row[x] = tile_table[level_tile(level, x, y)].characters[0];
        row[level->width] = '\n';
        fwrite(row, 1, (size_t)level->width + 1, out);
    }
}

void level_writer(FILE *out, const void *level)
{
    level_write(level, out);
}
