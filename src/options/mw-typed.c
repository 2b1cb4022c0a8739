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
  MwTakes needs;
  const char *name;
  MwValueKind kind;
  const char *description;
  const char *placeholder;
} table[] = {
  { MW_TAKES_CLASS, "class", PATH | WHOLE },
  { MW_TAKES_MOUSE, "mice", LIST | PATH | WHOLE },
  { MW_TAKES_RUNNING, "mazes", LIST | PATH },
  { MW_TAKES_RUNNING, "build", TEXT, N_ ("Build each program with this; {file} is its main file"),
    N_ ("COMMAND") },
  { MW_TAKES_RUNNING, "run", TEXT, N_ ("Run each program with this"), N_ ("COMMAND") },
  { MW_TAKES_RUNNING, "main", TEXT, N_ ("Take the file of this name for the main one"), N_ ("PATTERN") },
  { MW_TAKES_RUNNING, "library", LIST | PATH, N_ ("Let programs use the jars, modules or headers here"),
    N_ ("FOLDER") },
  { MW_TAKES_RUNNING, "timeout", TEXT, N_ ("The processor time for each run; 10 by default"),
    N_ ("SECONDS") },
  { MW_TAKES_RUNNING, "memory", TEXT, N_ ("The memory for each run; 1024 by default"), "MIB" },
  { MW_TAKES_RUNNING, "max-output", TEXT, N_ ("The most that a run may write; 64 by default"), "MIB" },
  { MW_TAKES_RUNNING, "no-sandbox", SWITCH | WHOLE, N_ ("Let programs reach your files and the network") },
  { MW_TAKES_CLASS, "maze-as", TEXT, N_ ("Give the maze this name, not maze.txt"), N_ ("NAME") },
  { MW_TAKES_CLASS, "input", LIST, N_ ("Type this line, not the maze; {maze} is its name"), N_ ("TEXT") },
  { MW_TAKES_CLASS, "answer-file", TEXT, N_ ("Judge this file, which the program writes"), N_ ("NAME") },
  { MW_TAKES_CLASS, "feedback", PATH | WHOLE, N_ ("Write a page for each student here"), N_ ("FOLDER") },
  { MW_TAKES_MOUSE, "until", TEXT, N_ ("End a run on the goal, or when the mouse exits"), "goal|exit" },
  { MW_TAKES_MOUSE, "max-moves", TEXT, N_ ("Stop a mouse after this many moves and turns"), "N" },
  { MW_TAKES_MOUSE, "reset-on-crash", SWITCH, N_ ("Press Reset whenever the mouse runs into a wall") },
  { MW_TAKES_JUDGING, "shortest", SWITCH, N_ ("Demand a path of least cost") },
  { MW_TAKES_JUDGING, "as", TEXT, N_ ("Demand the walk or the path of this solver"), "ID" },
  { MW_TAKES_JUDGING, "path-only", SWITCH, N_ ("With --as, accept the path without the dead ends") },
  { MW_TAKES_JUDGING, "exact", SWITCH, N_ ("Accept only the strict format") },
  { MW_TAKES_JUDGING, "kind", TEXT, N_ ("frames, picture, cells, compass or turns"), "ID" },
  { MW_TAKES_JUDGING, "base", TEXT, N_ ("What the answers call the first row and column"), "0|1" },
  { MW_TAKES_JUDGING, "xy", SWITCH, N_ ("Cells give the column first") },
  { MW_TAKES_JUDGING, "omits-goal", SWITCH, N_ ("Accept a route that ends one move before the goal") },
  { MW_TAKES_JUDGING, "mark", TEXT, N_ ("The character that marks the path"), N_ ("CHARACTER") },
  { MW_TAKES_JUDGING, "no-path", LIST, N_ ("Another way to say that there is no path"), N_ ("TEXT") },
  { MW_TAKES_JUDGING, "ignore", LIST, N_ ("Pass over the lines with this text"), N_ ("TEXT") },
  { MW_TAKES_CSV, "csv", SWITCH | WHOLE, N_ ("Print the table for a spreadsheet") },
  { MW_TAKES_SOLVER, "solver", TEXT, N_ ("Use this solver, such as bfs or astar"), "ID" },
  { MW_TAKES_ORDER, "order", TEXT, N_ ("The order in which backtrack tries directions"), "E,SE,S,..." },
  { MW_TAKES_ORDER, "keep-detours", SWITCH, N_ ("Report the stack of backtrack as it stands") },
  { MW_TAKES_HEURISTIC, "heuristic", TEXT, N_ ("The estimate h of astar and greedy"),
    "manhattan|octile|euclidean|zero" },
  { MW_TAKES_HEURISTIC, "weight", TEXT, N_ ("Multiply the estimate by this; 1 by default"), "W" },
  { MW_TAKES_TURNING, "turn-cost", TEXT, N_ ("What a turn by a right angle costs; 1 for the solver turning"),
    "N" },
  { MW_TAKES_TURNING, "facing", TEXT, N_ ("The heading before the first turn"), "N|NE|E|..." },
  { MW_TAKES_STYLE, "style", TEXT, N_ ("How mazes are printed"), "spaced|packed|digits" },
  { MW_TAKES_JSON, "json", SWITCH | WHOLE, N_ ("Print one JSON object a line") },
  { MW_TAKES_READING, "rule", TEXT, N_ ("The moves that are allowed"), "4|8|octile" },
  { MW_TAKES_READING, "maze", TEXT, N_ ("Use only this maze of the file, counted from 1"), "N" },
  { MW_TAKES_READING, "format", TEXT, N_ ("Read the file as this format"), "ID" },
  { MW_TAKES_READING, "picture", TEXT, N_ ("Read a picture in this way"), "lattice|pixels" },
  { MW_TAKES_READING, "corners", TEXT, N_ ("The four corners of the maze in a picture"),
    N_ ("ROW,COLUMN;…") },
  { MW_TAKES_READING, "start", LIST, N_ ("The start, or the symbol that marks it"), N_ ("ROW,COLUMN") },
  { MW_TAKES_READING, "goal", LIST, N_ ("The goal, several as 1,2;3,4, or their mark"), N_ ("ROW,COLUMN") },
  { MW_TAKES_READING, "rooms", SWITCH, N_ ("Give and show positions as rooms") },
  { MW_TAKES_READING, "wall", LIST, N_ ("A symbol that is wall; in a picture, a colour, light or dark"),
    N_ ("SYMBOL") },
  { MW_TAKES_READING, "open", LIST, N_ ("A further symbol that is open, or several characters"),
    N_ ("SYMBOL") },
  { MW_TAKES_READING, "lines", TEXT, N_ ("The lines that hold the maze, counted from 1"), N_ ("FIRST-LAST") },
  { MW_TAKES_READING, "strict", SWITCH, N_ ("Treat warnings as errors") },
  { MW_TAKES_CLASS, "assignment", WHOLE, N_ ("Take the mazes and options from this file"), N_ ("FILE") },
  { 0, "output", PATH | WHOLE, N_ ("Write to this file"), N_ ("FILE") },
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
