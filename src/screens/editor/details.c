#include "screens/editor/details.h"

#include "edit/header.h"
#include "screens/editor/list.h"
#include "screens/editor/prompt.h"

typedef struct {
    const char *key;
    const char *note; // over the prompt; a field with `choices` has none
    const char *usual;
    const char *const *choices; // the first is the usual one
    int choice_count;
} HeaderField;

#define SIGN(n)                                                                                    \
    {                                                                                              \
        .key = "sign " #n, .note = "What players read as they pass a " #n " on the map."           \
    }

static const HeaderField fields[] = {
    {.key = "title", .note = "The name that players see."},
    {.key = "author", .note = "Who made it."},
    {.key = "story", .note = "A line shown as the level begins."},
    {.key = "theme", .choices = level_theme_names, .choice_count = LEVEL_THEME_COUNT},
    {.key = "gravity", .note = "From 0.1 to 4 times normal: 0.5 doubles a jump.", .usual = "1"},
    {.key = "goal", .choices = level_goal_names, .choice_count = LEVEL_GOAL_COUNT},
    {.key = "par", .note = "The time to beat, in seconds."},
    SIGN(1),
    SIGN(2),
    SIGN(3),
    SIGN(4),
    SIGN(5),
    SIGN(6),
    SIGN(7),
    SIGN(8),
    SIGN(9),
};

enum { FIRST_SIGN = COUNT_OF(fields) - SIGN_COUNT };

// As the level has it, which a legend may have set.
static int choice_of(const Editor *editor, const HeaderField *field)
{
    const Level *level = &editor->document.level;
    if (field->choices == level_goal_names)
        return (int)level->goal;
    Text theme = text_of(level->theme ? level->theme : "");
    return max_int(text_index_in(theme, field->choices, field->choice_count), 0);
}

static void show_list(Editor *editor, int selected);

static void return_to_list(Editor *editor)
{
    show_list(editor, editor->prompt.subject);
}

static bool accept_value(Editor *editor, Text text)
{
    return header_set(editor_change(editor), fields[editor->prompt.subject].key, text);
}

static void ask(Editor *editor, int row, void (*after)(Editor *editor))
{
    Prompt *prompt = &editor->prompt;
    *prompt = (Prompt){.subject = row, .accept = accept_value, .after = after};
    snprintf(prompt->title, sizeof prompt->title, "%s", fields[row].key);
    snprintf(prompt->note, sizeof prompt->note, "%s", fields[row].note);
    prompt_open(editor, header_value(&editor->document, fields[row].key), true);
}

static void turn(Editor *editor, int row, int step)
{
    const HeaderField *field = &fields[row];
    if (!field->choices)
        return;
    const char *next =
        field->choices[wrap_int(choice_of(editor, field) + step, field->choice_count)];
    editor_report(editor, header_set(editor_change(editor), field->key, text_of(next)));
    show_list(editor, row);
}

static void choose(Editor *editor, int row)
{
    if (fields[row].choices)
        turn(editor, row, 1);
    else
        ask(editor, row, return_to_list);
}

static void show_list(Editor *editor, int selected)
{
    editor->list = (List){.title = "Level details",
                          .help = "[Up/Down] choose  [Enter] change it  [Esc] back",
                          .selected = selected,
                          .choose = choose,
                          .turn = turn};
    for (const HeaderField *field = fields; field < fields + COUNT_OF(fields); field++) {
        ListRow *row = list_add(&editor->list, field->key, field->usual ? field->usual : "");
        Text value = header_value(&editor->document, field->key);
        if (field->choices)
            snprintf(row->detail, sizeof row->detail, "< %s >",
                     field->choices[choice_of(editor, field)]);
        else if (value.size > 0)
            snprintf(row->detail, sizeof row->detail, "%.*s", (int)value.size, value.bytes);
    }
    list_open(editor);
}

void details_open(Editor *editor)
{
    show_list(editor, 0);
}

void details_ask_sign(Editor *editor, Tile tile)
{
    if (tile >= TILE_SIGN && !editor->document.level.signs[tile - TILE_SIGN])
        ask(editor, FIRST_SIGN + (int)tile - TILE_SIGN, NULL);
}

static bool accept_line(Editor *editor, Text text)
{
    return header_set_line(editor_change(editor), editor->prompt.subject, text);
}

void details_mend(Editor *editor, const Fault *fault)
{
    Prompt *prompt = &editor->prompt;
    *prompt = (Prompt){.subject = fault->line, .accept = accept_line};
    snprintf(prompt->title, sizeof prompt->title, "line %d", fault->line);
    snprintf(prompt->note, sizeof prompt->note, "%s\nCorrect the line, or clear it to remove it.",
             fault->message);
    prompt_open(editor, editor->document.lines[fault->line - 1], false);
}
