// Bytes that the campaign takes: each level's fair route, through the scene and the display.
//
// A column is one of the camera's travel. A row counts as two, being as far. Every byte after the
// first frame is charged to that travel, even those sent while the camera stands still.
// The targets are for a clear floor, so none is checked here.
#include "format/builtin.h"
#include "format/level_text.h"
#include "solve/solve.h"
#include "term/display.h"
#include "view/hud.h"
#include "view/scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    MAX_LEVELS = 64,
    COLUMNS_PER_ROW = 2,
};

typedef struct {
    const char *name;
    int width, height;
    SceneOptions options;
} Setting;

static const Setting settings[] = {
    {"80x24", 80, 24, {.detail = DETAIL_FULL}},
    {"80x24 lean", 80, 24, {.detail = DETAIL_LEAN}},
    {"160x48 large", 160, 48, {.large = true, .detail = DETAIL_FULL}},
    {"160x48 lean", 160, 48, {.large = true, .detail = DETAIL_LEAN}},
};

typedef struct {
    const char *name;
    Level level;
    Solver *solver;
} Route;

typedef struct {
    double bytes, scrolling_bytes, columns, seconds, frames, view_us, display_us;
} Cost;

typedef struct {
    SceneOptions options;
    Scene scene;
    Canvas canvas;
    Display display;
    Buffer sent;
    Cost cost;
} Showing;

static double cpu_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static void send_frame(Showing *showing, const World *world)
{
    Canvas *canvas = &showing->canvas;
    Viewport before = showing->scene.view;
    Hud hud = hud_of(world);
    hud.detail = showing->options.detail;

    double start_us = cpu_us();
    scene_draw(&showing->scene, world, canvas, hud_play_area(canvas), showing->options);
    sign_draw(&showing->scene.sign, canvas, world, &showing->scene.view);
    hud_draw(canvas, &hud);
    double drawn_us = cpu_us();
    showing->sent.size = 0;
    display_paint(&showing->display, canvas, PAINT_SHIFTED_ROWS, &showing->sent);

    Cost *cost = &showing->cost;
    cost->display_us += cpu_us() - drawn_us;
    cost->view_us += drawn_us - start_us;
    cost->frames++;
    cost->bytes += showing->sent.size;
    int columns = abs(showing->scene.view.left - before.left) +
                  abs(showing->scene.view.top - before.top) * COLUMNS_PER_ROW;
    cost->columns += columns;
    cost->scrolling_bytes += columns ? showing->sent.size : 0;
}

static void show_tick(const World *world, void *context)
{
    Showing *showing = context;
    if (world->tick == 0) {
        scene_start(&showing->scene, world);
        send_frame(showing, world);
        showing->cost = (Cost){0};
        return;
    }
    scene_tick(&showing->scene, world);
    showing->cost.seconds += TICK_SECONDS;
    if (!showing->scene.is_still)
        send_frame(showing, world);
}

static Cost cost_of(const Route *route, const Setting *setting, const char *term)
{
    CursesIo io;
    if (curses_io_open(&io, term))
        abort();
    Showing showing = {.options = setting->options, .canvas.depth = io.depth};
    display_init(&showing.display, &io);
    Result result;
    if (!display_reset(&showing.display, setting->width, setting->height) ||
        !canvas_resize(&showing.canvas, setting->width, setting->height) ||
        !run_tape(&route->level, &solver_outcome(route->solver)->route, false, show_tick, &showing,
                  &result))
        abort();
    display_free(&showing.display);
    curses_io_close(&io);
    canvas_free(&showing.canvas);
    buffer_free(&showing.sent);
    return showing.cost;
}

static void find_route(Route *route, const BuiltinFile *file)
{
    Faults faults = {0};
    route->name = file->name;
    if (level_parse(file->text, (Text){0}, &route->level, NULL, &faults))
        route->solver = solver_new(&route->level, NULL, (SolveOptions){.fair = true});
    if (!route->solver)
        abort();
    while (!solver_advance(route->solver, SOLVE_SLICE_STEPS))
        continue;
}

static void add_cost(Cost *sum, Cost cost)
{
    sum->bytes += cost.bytes;
    sum->scrolling_bytes += cost.scrolling_bytes;
    sum->columns += cost.columns;
    sum->seconds += cost.seconds;
    sum->frames += cost.frames;
    sum->view_us += cost.view_us;
    sum->display_us += cost.display_us;
}

static void print_cost(Cost cost)
{
    if (cost.columns > 0)
        printf(" %7.0f %6.0f", cost.bytes / cost.columns, cost.bytes / cost.seconds);
    else
        printf(" %7s %6.0f", "-", cost.bytes / cost.seconds);
}

static void measure(const Route *routes, int count, const char *term)
{
    Cost sums[COUNT_OF(settings)] = {0};
    printf("Campaign routes, %s: bytes a column and a second\n  %-24s", term, "");
    for (int s = 0; s < COUNT_OF(settings); s++)
        printf(" %14s", settings[s].name);
    for (const Route *route = routes; route < routes + count; route++) {
        printf("\n  %-24s", route->name);
        for (int s = 0; s < COUNT_OF(settings); s++) {
            Cost cost = cost_of(route, &settings[s], term);
            add_cost(&sums[s], cost);
            print_cost(cost);
        }
    }
    printf("\n  %-24s", "all");
    for (int s = 0; s < COUNT_OF(settings); s++)
        print_cost(sums[s]);
    printf("\n  %-24s", "only frames that scroll");
    for (int s = 0; s < COUNT_OF(settings); s++)
        printf(" %7.0f %6s", sums[s].scrolling_bytes / sums[s].columns, "");
    printf("\n  %-24s", "us a frame: view, term");
    for (int s = 0; s < COUNT_OF(settings); s++)
        printf(" %7.0f %6.0f", sums[s].view_us / sums[s].frames,
               sums[s].display_us / sums[s].frames);
    putchar('\n');
}

int main(void)
{
    static Route routes[MAX_LEVELS];
    int count = 0;
    for (; count < MAX_LEVELS && builtin_files[count].kind == BUILTIN_LEVEL; count++)
        find_route(&routes[count], &builtin_files[count]);
    measure(routes, count, "xterm-256color");
    measure(routes, count, "tmux-256color");
    for (Route *route = routes; route < routes + count; route++) {
        solver_free(route->solver);
        level_free(&route->level);
    }
    return 0;
}
