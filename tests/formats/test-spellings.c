/* Three properties of every spelling: it reads back, a slip in it never goes unnoticed, and saving keeps it.
 */
#include <locale.h>

#include "formats/mw-resave.h"
#include "mw-spellings.h"

/* `-m slow` tries many more. */
#define ROUNDS(count) (g_test_slow () ? 20 * (count) : (count))

static void
assert_same_maze (const MwSpelling *spelling, const MwMaze *read, const MwMaze *maze)
{
  g_autofree char *wanted = mw_test_draw (maze);
  g_autofree char *found = mw_test_draw (read);

  g_assert_cmpint (mw_test_count_differences (read, maze), ==, 0);
  if (!spelling->is_closed)
    g_assert_cmpstr (found, ==, wanted);
}

static void
test_reads_back (gconstpointer data)
{
  const MwSpelling *spelling = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < ROUNDS (20); round++)
    {
      g_auto (MwMaze) maze = mw_spelling_make_maze (spelling, random);
      g_autoptr (GString) text = mw_spelling_spell (spelling, &maze);
      g_autofree char *messages = NULL;
      g_autoptr (MwMazeFile) file = mw_test_read (text->str, -1, NULL, &messages);

      if (file == NULL || (*messages != '\0') != spelling->gives_warning
          || mw_test_count_differences (mw_maze_file_get (file, 0), &maze) != 0)
        g_error ("%s\n%s", text->str, messages);
      g_assert_cmpstr (file->format->id, ==, spelling->format);
      g_assert_cmpint (mw_maze_file_get (file, 0)->rule, ==, MW_RULE_4);
      assert_same_maze (spelling, mw_maze_file_get (file, 0), &maze);
    }
}

/* Adds, drops or changes one character. The new one is of the text itself, or one that is easily typed. */
static void
slip (GString *text, GRand *random)
{
  const char *others = g_rand_boolean (random) ? text->str : " \n#01,.x2-";
  int length = (int) g_utf8_strlen (text->str, -1), kind = g_rand_int_range (random, 0, 3);
  const char *at = g_utf8_offset_to_pointer (text->str, g_rand_int_range (random, 0, length));
  gunichar other = g_utf8_get_char (
      g_utf8_offset_to_pointer (others, g_rand_int_range (random, 0, (int) g_utf8_strlen (others, -1))));
  gssize offset = at - text->str;

  if (kind > 0)
    g_string_erase (text, offset, g_utf8_next_char (at) - at);
  if (kind < 2)
    g_string_insert_unichar (text, offset, other);
}

static void
test_slips (gconstpointer data)
{
  const MwSpelling *spelling = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int round = 0; round < ROUNDS (300); round++)
    {
      g_auto (MwMaze) maze = mw_spelling_make_maze (spelling, random);
      g_autoptr (GString) text = mw_spelling_spell (spelling, &maze);
      g_autofree char *usual = NULL;
      g_autofree char *messages = NULL;

      /* What is said of the clean text too does not show that a slip was noticed. */
      if (spelling->gives_warning)
        mw_maze_file_free (mw_test_read (text->str, -1, NULL, &usual));
      slip (text, random);

      g_autoptr (MwMazeFile) file = mw_test_read (text->str, -1, NULL, &messages);
      int differences = file != NULL && (*messages == '\0' || g_strcmp0 (messages, usual) == 0)
                            ? mw_test_count_differences (mw_maze_file_get (file, 0), &maze)
                            : 0;
      if (differences != 0 && differences != 1)
        g_error ("read as %s, with %d differences:\n%s", file->format->id, differences, text->str);
    }
}

/* The characters that are not at the same place of the same line, blanks at the ends of lines aside. */
static int
count_changed_characters (const char *text, const char *other)
{
  int count = 0;

  while (*text != '\0' || *other != '\0')
    {
      gboolean has_ended = strchr ("\r\n", *text) != NULL, has_other_ended = strchr ("\r\n", *other) != NULL;

      count += has_ended != has_other_ended ? *(has_ended ? other : text) != ' '
                                            : g_utf8_get_char (text) != g_utf8_get_char (other);
      text = has_ended && (!has_other_ended || *text == '\0') ? text : g_utf8_next_char (text);
      other = has_other_ended && (!has_ended || *other == '\0') ? other : g_utf8_next_char (other);
    }
  return count;
}

static void
test_saving (gconstpointer data)
{
  const MwSpelling *spelling = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int round = 0; round < ROUNDS (10); round++)
    {
      g_auto (MwMaze) maze = mw_spelling_make_maze (spelling, random);
      g_autoptr (GString) text = mw_spelling_spell (spelling, &maze);
      g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);
      g_autoptr (MwMazeFile) file = mw_test_read (text->str, -1, NULL, NULL);
      MwMaze *edited = mw_maze_file_get (file, 0);
      int row = g_rand_int_range (random, 1, maze.grid->rows - 1);
      MwCell doorway = mw_grid_cell (
          maze.grid, row, 2 * g_rand_int_range (random, 1, maze.grid->columns / 2) - (row % 2 == 0));
      g_auto (MwResave) resave = { 0 };

      mw_grid_set_open (edited->grid, doorway, !mw_grid_is_open (maze.grid, doorway));
      mw_grid_set_open (maze.grid, doorway, mw_grid_is_open (edited->grid, doorway));
      g_assert_true (
          mw_resave_plan (&resave, bytes, file->format, &(MwReadOptions){ 0 }, edited, 1, NULL, NULL));
      g_assert_cmpstr (resave.loss, ==, NULL);
      if (resave.bytes == NULL)
        {
          g_assert_true (g_strv_contains ((const char *[]){ "grid", "lines", NULL }, spelling->name));
          continue;
        }

      g_autofree char *saved =
          g_strndup (g_bytes_get_data (resave.bytes, NULL), g_bytes_get_size (resave.bytes));
      g_autoptr (GString) wanted = mw_spelling_spell (spelling, &maze);
      /* The posts of a drawing stay as they were. */
      if (spelling->spell != NULL && !spelling->is_closed)
        g_assert_cmpint (count_changed_characters (saved, wanted->str), <=,
                         g_str_equal (spelling->format, "lines") ? 0 : 2);
      else
        g_assert_cmpstr (saved, ==, wanted->str);
    }
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; mw_spelling_get (i) != NULL; i++)
    {
      const MwSpelling *spelling = mw_spelling_get (i);
      g_autofree char *reads_back = g_strdup_printf ("/spellings/%s/reads-back", spelling->name);
      g_autofree char *slips = g_strdup_printf ("/spellings/%s/slips", spelling->name);
      g_autofree char *saving = g_strdup_printf ("/spellings/%s/saving", spelling->name);

      g_test_add_data_func (reads_back, spelling, test_reads_back);
      g_test_add_data_func (slips, spelling, test_slips);
      g_test_add_data_func (saving, spelling, test_saving);
    }
  return g_test_run ();
}
