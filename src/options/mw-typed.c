#include "options/mw-typed.h"

#include <glib/gi18n.h>

#define SWITCH MW_VALUE_SWITCH
#define TEXT 0
#define LIST MW_VALUE_LIST
#define PATH MW_VALUE_PATH
#define WHOLE MW_VALUE_OF_WHOLE

/* In the order of --help. One without a description is an operand there, and has a name only in a file. */
static const struct
{
  const char *name;
  MwTakes needs;
  MwValueKind kind;
  const char *description;
  const char *placeholder;
} table[] = {
  { "class", MW_TAKES_CLASS, PATH | WHOLE },
  { "mice", MW_TAKES_MOUSE, LIST | PATH | WHOLE },
  { "mazes", MW_TAKES_RUNNING, LIST | PATH },
  { "build", MW_TAKES_RUNNING, TEXT, N_ ("Build each program with this; {file} is its main file"),
    N_ ("COMMAND") },
  { "run", MW_TAKES_RUNNING, TEXT, N_ ("Run each program with this"), N_ ("COMMAND") },
  { "main", MW_TAKES_RUNNING, TEXT, N_ ("Take the file of this name for the main one"), N_ ("PATTERN") },
  { "library", MW_TAKES_RUNNING, LIST | PATH, N_ ("Let programs use the jars, modules or headers here"),
    N_ ("FOLDER") },
  { "timeout", MW_TAKES_RUNNING, TEXT, N_ ("The processor time for each run; 10 by default"),
    N_ ("SECONDS") },
  { "memory", MW_TAKES_RUNNING, TEXT, N_ ("The memory for each run; 1024 by default"), "MIB" },
  { "max-output", MW_TAKES_RUNNING, TEXT, N_ ("The most that a run may write; 64 by default"), "MIB" },
  { "no-sandbox", MW_TAKES_RUNNING, SWITCH | WHOLE, N_ ("Let programs reach your files and the network") },
  { "maze-as", MW_TAKES_CLASS, TEXT, N_ ("Give the maze this name, not maze.txt"), N_ ("NAME") },
  { "input", MW_TAKES_CLASS, LIST, N_ ("Type this line, not the maze; {maze} is its name"), N_ ("TEXT") },
  { "answer-file", MW_TAKES_CLASS, TEXT, N_ ("Judge this file, which the program writes"), N_ ("NAME") },
  { "feedback", MW_TAKES_CLASS, PATH | WHOLE, N_ ("Write a page for each student here"), N_ ("FOLDER") },
  { "until", MW_TAKES_MOUSE, TEXT, N_ ("End a run on the goal, or when the mouse exits"), "goal|exit" },
  { "max-moves", MW_TAKES_MOUSE, TEXT, N_ ("Stop a mouse after this many moves and turns"), "N" },
  { "reset-on-crash", MW_TAKES_MOUSE, SWITCH, N_ ("Press Reset whenever the mouse runs into a wall") },
  { "shortest", MW_TAKES_JUDGING, SWITCH, N_ ("Demand a path of least cost") },
  { "as", MW_TAKES_JUDGING, TEXT, N_ ("Demand the walk or the path of this solver"), "ID" },
  { "path-only", MW_TAKES_JUDGING, SWITCH, N_ ("With --as, accept the path without the dead ends") },
  { "exact", MW_TAKES_JUDGING, SWITCH, N_ ("Accept only the strict format") },
  { "kind", MW_TAKES_JUDGING, TEXT, N_ ("frames, picture, cells, compass or turns"), "ID" },
  { "base", MW_TAKES_JUDGING, TEXT, N_ ("What the answers call the first row and column"), "0|1" },
  { "xy", MW_TAKES_JUDGING, SWITCH, N_ ("Cells give the column first") },
  { "omits-goal", MW_TAKES_JUDGING, SWITCH, N_ ("Accept a route that ends one move before the goal") },
  { "mark", MW_TAKES_JUDGING, TEXT, N_ ("The character that marks the path"), N_ ("CHARACTER") },
  { "no-path", MW_TAKES_JUDGING, LIST, N_ ("Another way to say that there is no path"), N_ ("TEXT") },
  { "ignore", MW_TAKES_JUDGING, LIST, N_ ("Pass over the lines with this text"), N_ ("TEXT") },
  { "csv", MW_TAKES_CSV, SWITCH | WHOLE, N_ ("Print the table for a spreadsheet") },
  { "solver", MW_TAKES_SOLVER, TEXT, N_ ("Use this solver, such as bfs or astar"), "ID" },
  { "order", MW_TAKES_ORDER, TEXT, N_ ("The order in which backtrack tries directions"), "E,SE,S,..." },
  { "keep-detours", MW_TAKES_ORDER, SWITCH, N_ ("Report the stack of backtrack as it stands") },
  { "heuristic", MW_TAKES_HEURISTIC, TEXT, N_ ("The estimate h of astar and greedy"),
    "manhattan|octile|euclidean|zero" },
  { "weight", MW_TAKES_HEURISTIC, TEXT, N_ ("Multiply the estimate by this; 1 by default"), "W" },
  { "turn-cost", MW_TAKES_TURNING, TEXT, N_ ("What a turn by a right angle costs; 1 for the solver turning"),
    "N" },
  { "facing", MW_TAKES_TURNING, TEXT, N_ ("The heading before the first turn"), "N|NE|E|..." },
  { "style", MW_TAKES_STYLE, TEXT, N_ ("How mazes are printed"), "spaced|packed|digits" },
  { "json", MW_TAKES_JSON, SWITCH | WHOLE, N_ ("Print one JSON object a line") },
  { "rule", MW_TAKES_READING, TEXT, N_ ("The moves that are allowed"), "4|8|octile" },
  { "maze", MW_TAKES_READING, TEXT, N_ ("Use only this maze of the file, counted from 1"), "N" },
  { "format", MW_TAKES_READING, TEXT, N_ ("Read the file as this format"), "ID" },
  { "picture", MW_TAKES_READING, TEXT, N_ ("Read a picture in this way"), "lattice|pixels" },
  { "corners", MW_TAKES_READING, TEXT, N_ ("The four corners of the maze in a picture"),
    N_ ("ROW,COLUMN;…") },
  { "start", MW_TAKES_READING, LIST, N_ ("The start, or the symbol that marks it"), N_ ("ROW,COLUMN") },
  { "goal", MW_TAKES_READING, LIST, N_ ("The goal, several as 1,2;3,4, or their mark"), N_ ("ROW,COLUMN") },
  { "rooms", MW_TAKES_READING, SWITCH, N_ ("Give and show positions as rooms") },
  { "wall", MW_TAKES_READING, LIST, N_ ("A symbol that is wall; in a picture, a colour, light or dark"),
    N_ ("SYMBOL") },
  { "open", MW_TAKES_READING, LIST, N_ ("A further symbol that is open, or several characters"),
    N_ ("SYMBOL") },
  { "lines", MW_TAKES_READING, TEXT, N_ ("The lines that hold the maze, counted from 1"), N_ ("FIRST-LAST") },
  { "strict", MW_TAKES_READING, SWITCH, N_ ("Treat warnings as errors") },
  { "assignment", MW_TAKES_CLASS, WHOLE, N_ ("Take the mazes and options from this file"), N_ ("FILE") },
  { "output", 0, PATH | WHOLE, N_ ("Write to this file"), N_ ("FILE") },
};

/* An option uses just the field for its kind. */
typedef struct
{
  gboolean is_on;
  char *text;
  GStrv list;
} Value;

struct MwTyped
{
  MwTakes takes;
  Value values[G_N_ELEMENTS (table)];
};

MwTyped *
mw_typed_new (MwTakes takes)
{
  MwTyped *typed = g_new0 (MwTyped, 1);

  typed->takes = takes;
  return typed;
}

MwTyped *
mw_typed_copy (const MwTyped *typed)
{
  g_return_val_if_fail (typed != NULL, NULL);

  MwTyped *copy = mw_typed_new (typed->takes);

  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    {
      const Value *value = &typed->values[i];

      copy->values[i] = (Value){ value->is_on, g_strdup (value->text), g_strdupv (value->list) };
    }
  return copy;
}

static void
clear_value (Value *value)
{
  g_free (value->text);
  g_strfreev (value->list);
  *value = (Value){ 0 };
}

void
mw_typed_free (MwTyped *typed)
{
  g_return_if_fail (typed != NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    clear_value (&typed->values[i]);
  g_free (typed);
}

MwTakes
mw_typed_get_takes (const MwTyped *typed)
{
  g_return_val_if_fail (typed != NULL, 0);

  return typed->takes;
}

static gboolean
is_taken (const MwTyped *typed, gsize index)
{
  return (table[index].needs & ~typed->takes) == 0;
}

/* Text is taken as a "file name" to keep its bytes: it is UTF-8, like the files, in any locale. */
void
mw_typed_add_to_context (MwTyped *typed, GOptionContext *context)
{
  g_return_if_fail (typed != NULL && context != NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    {
      Value *value = &typed->values[i];
      GOptionEntry entries[] = { { table[i].name, g_str_equal (table[i].name, "output") ? 'o' : 0, 0,
                                   G_OPTION_ARG_FILENAME, &value->text },
                                 G_OPTION_ENTRY_NULL };

      if (!is_taken (typed, i) || table[i].description == NULL)
        continue;
      if (table[i].kind & (SWITCH | LIST))
        {
          entries->arg = table[i].kind & SWITCH ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME_ARRAY;
          entries->arg_data = table[i].kind & SWITCH ? (gpointer) &value->is_on : &value->list;
        }
      entries->description = _ (table[i].description);
      entries->arg_description = table[i].placeholder != NULL ? _ (table[i].placeholder) : NULL;
      g_option_context_add_main_entries (context, entries, NULL);
    }
}

/* The place of the option @name in the table, or the length of that if there is none. */
static gsize
find (const char *name)
{
  gsize index = 0;

  while (index < G_N_ELEMENTS (table) && !g_str_equal (table[index].name, name))
    index++;
  return index;
}

gboolean
mw_typed_look_up (const MwTyped *typed, const char *name, MwValueKind *kind)
{
  g_return_val_if_fail (typed != NULL && name != NULL && kind != NULL, FALSE);

  gsize index = find (name);

  if (index == G_N_ELEMENTS (table) || !is_taken (typed, index))
    return FALSE;
  *kind = table[index].kind;
  return TRUE;
}

static Value
get_value (const MwTyped *typed, const char *name)
{
  gsize index = find (name);

  g_return_val_if_fail (index < G_N_ELEMENTS (table), (Value){ 0 });

  return typed->values[index];
}

gboolean
mw_typed_has (const MwTyped *typed, const char *name)
{
  Value value = get_value (typed, name);

  return value.is_on || value.text != NULL || value.list != NULL;
}

const char *
mw_typed_get (const MwTyped *typed, const char *name)
{
  return get_value (typed, name).text;
}

const char *const *
mw_typed_get_list (const MwTyped *typed, const char *name)
{
  return (const char *const *) get_value (typed, name).list;
}

GStrv
mw_typed_dup_values (const MwTyped *typed, const char *name)
{
  Value value = get_value (typed, name);

  return g_strdupv (value.list != NULL ? value.list : (char *[]){ value.is_on ? "true" : value.text, NULL });
}

void
mw_typed_set (MwTyped *typed, const char *name, const char *const *values)
{
  gsize index = find (name);

  g_return_if_fail (typed != NULL && index < G_N_ELEMENTS (table));

  Value *value = &typed->values[index];

  clear_value (value);
  if (values == NULL || *values == NULL)
    return;
  if (table[index].kind & SWITCH)
    value->is_on = g_str_equal (*values, "true");
  else if (table[index].kind & LIST)
    value->list = g_strdupv ((GStrv) values);
  else
    value->text = g_strdup (*values);
}

char *
mw_typed_to_string (const MwTyped *typed)
{
  g_return_val_if_fail (typed != NULL, NULL);

  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    {
      g_auto (GStrv) values = mw_typed_dup_values (typed, table[i].name);

      for (char **value = values;
           *value != NULL && !(table[i].kind & WHOLE) && !g_str_equal (table[i].name, "mazes"); value++)
        g_string_append_printf (text, "%s=%s\n", table[i].name, *value);
    }
  return g_string_free (text, FALSE);
}
