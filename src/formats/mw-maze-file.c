#include "core/mw-error.h"
#include "core/mw-text.h"
#include "formats/mw-reader.h"

static gboolean
is_one_character (const char *text)
{
  return g_utf8_validate (text, -1, NULL) && g_utf8_strlen (text, -1) == 1;
}

gboolean
mw_end_option_parse (MwEndOption *end, const char *text, GError **error)
{
  MwLine line = { text, text != NULL ? strlen (text) : 0, 0 };
  gint64 numbers[2];

  if (line.length == 0)
    *end = (MwEndOption){ 0 };
  else if (is_one_character (text) && mw_text_is_visible (g_utf8_get_char (text)))
    *end = (MwEndOption){ .mark = g_utf8_get_char (text) };
  else if (mw_line_match (&line, "# #", numbers, NULL) || mw_line_match (&line, "( # # )", numbers, NULL))
    *end = (MwEndOption){ .has_position = TRUE, .row = numbers[0], .column = numbers[1] };
  else
    return mw_fail (error, MW_ERROR_INVALID, _ ("“%s” is neither ROW,COLUMN nor one character"), text);
  return TRUE;
}

gboolean
mw_read_options_parse_characters (MwReadOptions *options, const char *wall, const char *open, GError **error)
{
  gboolean has_wall = wall != NULL && *wall != '\0';

  if (has_wall && (!is_one_character (wall) || !mw_text_is_visible (g_utf8_get_char (wall))))
    return mw_fail (error, MW_ERROR_INVALID, _ ("the wall must be one visible character, not “%s”"), wall);
  if (open != NULL
      && (!g_utf8_validate (open, -1, NULL) || g_utf8_strlen (open, -1) >= (glong) sizeof options->open / 4))
    return mw_fail (error, MW_ERROR_INVALID, _ ("at most 11 characters can be named as open"));
  options->wall = has_wall ? g_utf8_get_char (wall) : 0;
  g_strlcpy (options->open, open != NULL ? open : "", sizeof options->open);
  return TRUE;
}

static void
clear_maze (gpointer maze)
{
  mw_maze_clear (maze);
}

MwMazeFile *
mw_maze_file_new (const MwFormat *format)
{
  MwMazeFile *file = g_new0 (MwMazeFile, 1);

  file->format = format;
  file->mazes = g_array_new (FALSE, FALSE, sizeof (MwMaze));
  file->origins = g_array_new (FALSE, FALSE, sizeof (MwOrigins));
  g_array_set_clear_func (file->mazes, clear_maze);
  return file;
}

void
mw_maze_file_free (MwMazeFile *file)
{
  g_array_unref (file->mazes);
  g_array_unref (file->origins);
  g_free (file);
}

void
mw_maze_file_add (MwMazeFile *file, MwMaze *maze, MwOrigins origins)
{
  g_array_append_vals (file->mazes, maze, 1);
  g_array_append_val (file->origins, origins);
  *maze = (MwMaze){ 0 };
}

static void
check_characters (const MwReadOptions *options, MwDiagnostics *diagnostics)
{
  const gunichar named[] = { options->wall, options->start.mark, options->goal.mark };
  MwAlphabet taken = { 0 };

  mw_alphabet_define_all (&taken, options->open, MW_SYMBOL_OPEN);
  for (gsize i = 0; i < G_N_ELEMENTS (named); i++)
    {
      if (mw_alphabet_look_up (&taken, named[i]) != MW_SYMBOL_UNKNOWN)
        {
          g_autofree char *name = mw_text_name_character (named[i]);

          mw_diagnostics_error (diagnostics, NULL, 0,
                                _ ("%s is given two meanings; letters match in either case"), name);
          diagnostics->closed = TRUE;
        }
      mw_alphabet_define (&taken, named[i], MW_SYMBOL_WALL);
    }
}

MwMazeFile *
mw_maze_file_read (MwSource *source, const MwReadOptions *options, MwDiagnostics *diagnostics)
{
  g_autoptr (MwMazeFile) file = mw_maze_file_new (options->format);
  g_autoptr (MwRow) row = mw_row_new ();
  MwReader reader = {
    .source = source, .options = options, .diagnostics = diagnostics, .file = file, .row = row
  };

  diagnostics->strict = options->strict;
  check_characters (options, diagnostics);
  for (guint i = 0; file->format == NULL; i++)
    if (mw_format_get (i)->detect (&reader))
      file->format = mw_format_get (i);

  file->format->read (&reader);
  if (file->mazes->len == 0 && !mw_diagnostics_have_errors (diagnostics))
    mw_reader_refuse_as_empty (&reader);
  return mw_diagnostics_have_errors (diagnostics) ? NULL : g_steal_pointer (&file);
}

MwMazeFile *
mw_maze_file_load (GFile *location, const MwReadOptions *options, MwDiagnostics *diagnostics,
                   const MwProgress *progress)
{
  g_autoptr (MwSource) source = mw_source_open (location, diagnostics, progress);

  return source != NULL ? mw_maze_file_read (source, options, diagnostics) : NULL;
}

static char *
describe_end (const MwMaze *maze, MwCell cell, gsize count, MwOrigin origin)
{
  MwPosition at = mw_grid_position (maze->grid, cell);

  if (count == 0)
    return g_strdup (mw_origin_describe (origin));
  if (count > 1)
    return g_strdup_printf (ngettext ("%llu cell (%s)", "%llu cells (%s)", count), (MwCount) count,
                            mw_origin_describe (origin));
  return g_strdup_printf (_ ("row %d, column %d (%s)"), at.row, at.column, mw_origin_describe (origin));
}

static void
add_fact (GPtrArray *facts, const char *label, char *value)
{
  g_ptr_array_add (facts, g_strdup (label));
  g_ptr_array_add (facts, value);
}

GStrv
mw_maze_file_describe (const MwMazeFile *file, guint index)
{
  const MwMaze *maze = mw_maze_file_get (file, index);
  const MwOrigins *origins = mw_maze_file_get_origins (file, index);
  GPtrArray *facts = g_ptr_array_new ();
  gsize n_goals;
  MwCell goal = *mw_maze_get_goals (maze, &n_goals);
  g_autofree char *rows =
      g_strdup_printf (ngettext ("%d row", "%d rows", maze->grid->rows), maze->grid->rows);
  g_autofree char *columns =
      g_strdup_printf (ngettext ("%d column", "%d columns", maze->grid->columns), maze->grid->columns);

  add_fact (facts, _ ("Format"), g_strdup_printf ("%s (%s)", file->format->id, _ (file->format->title)));
  add_fact (facts, _ ("Size"), g_strdup_printf ("%s, %s", rows, columns));
  add_fact (facts, _ ("Wall"),
            file->wall != 0
                ? mw_text_name_character (file->wall)
                : g_strdup (file->format == &mw_format_png ? _ ("dark pixels") : _ ("posts and lines")));
  add_fact (facts, _ ("Rule"),
            g_strdup_printf ("%s (%s)", mw_rule_get_id (maze->rule), mw_rule_describe (maze->rule)));
  add_fact (facts, _ ("Start"), describe_end (maze, maze->start, maze->start != MW_NO_CELL, origins->start));
  add_fact (facts, _ ("Goal"), describe_end (maze, goal, n_goals, origins->goal));
  g_ptr_array_add (facts, NULL);
  return (GStrv) g_ptr_array_free (facts, FALSE);
}
