/* What a table means depends neither on what it is written in, nor on what its symbols are called. */
#include "mw-testing.h"

#define ROUNDS 300

typedef struct
{
  const char *head;
  const char *row_head;
  const char *cell; /* with a ? for the symbol */
  const char *separator;
  const char *row_tail;
  const char *between_rows;
  const char *tail;
} Container;

static const Container containers[] = {
  { "", "", "?", "", "", "\n", "\n" },
  { "", "", "?", " ", "", "\r\n", "" },
  { "", "", "?", ",", "", "\n", "\n" },
  { "", "", "?", "\t", "", "\n", "\n" },
  { "", "", "\"?\"", ";", "", "\n", "\n" },
  { "maze = [\n", "  [", "'?'", ", ", "]", ",\n", "]\n" },
  { "maze = [\n", "  \"", "?", "", "\"", ",\n", "]\n" },
  { "char maze[][99] = {\n", "{", "'?'", ",", "}", ",\n", "};\n" },
  { "{\"maze\": [", "[", "\"?\"", ",", "]", ",", "]}" },
};

/* Writes @picture, as from mw_test_draw(), with @symbols in place of #, ., S and G. */
static char *
write_table (const Container *container, const char *picture, const char *symbols)
{
  GString *text = g_string_append (g_string_new (container->head), container->row_head);

  for (const char *at = picture; *at != '\0'; at++)
    if (*at == '/')
      g_string_append_printf (text, "%s%s%s", container->row_tail, container->between_rows,
                              container->row_head);
    else
      {
        static const char usual[] = "#.SG";
        g_autofree char *cell =
            g_strdelimit (g_strdup (container->cell), "?", symbols[strchr (usual, *at) - usual]);

        g_string_append_printf (text, "%s%s", at > picture && at[-1] != '/' ? container->separator : "",
                                cell);
      }
  g_string_append_printf (text, "%s%s", container->row_tail, container->tail);
  return g_string_free (text, FALSE);
}

/* The maze with its defaults; or else the options that are offered. */
static char *
describe_reading (const char *text)
{
  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (MwSource) source = mw_source_new_for_bytes (bytes, diagnostics, NULL);
  g_autoptr (MwMazeFile) file = mw_maze_file_read (source, &(MwReadOptions){ 0 }, diagnostics);

  if (file == NULL)
    return g_strdup_printf ("%u offers", diagnostics->account.offers->len);

  g_autofree char *drawn = mw_test_draw (mw_maze_file_get (file, 0));
  return g_strjoin (" ", drawn, mw_rule_get_id (mw_maze_file_get (file, 0)->rule),
                    mw_maze_file_get_solver (file, 0)->id, NULL);
}

/* Of any density, with no border, and with or without marks. It may well be ambiguous. */
static char *
make_field (GRand *random)
{
  int rows = g_rand_int_range (random, 5, 12), columns = g_rand_int_range (random, 5, 12);
  double density = g_rand_double_range (random, 0.2, 0.6);
  char *picture = g_strnfill (rows * (columns + 1) - 1, '/');

  for (int i = 0; i < rows * columns; i++)
    picture[i + i / columns] = g_rand_double (random) < density ? '#' : '.';
  if (g_rand_boolean (random))
    {
      picture[g_rand_int_range (random, 0, columns)] = 'S';
      picture[(rows - 1) * (columns + 1) + g_rand_int_range (random, 0, columns)] = 'G';
    }
  return picture;
}

static void
test_every_container (void)
{
  static const char *const alphabets[] = { "#.SG", "1023", "0123", "10SE", "XOAB", "9145" };
  g_autoptr (GRand) random = g_rand_new_with_seed (20);
  int opened = 0;

  for (guint round = 0; round < ROUNDS; round++)
    {
      const char *symbols = alphabets[round % G_N_ELEMENTS (alphabets)];
      g_autofree char *picture = make_field (random);
      g_autofree char *plain = write_table (&containers[0], picture, symbols);
      g_autofree char *expected = describe_reading (plain);

      opened += !g_str_has_suffix (expected, "offers");
      for (gsize i = 1; i < G_N_ELEMENTS (containers); i++)
        {
          g_autofree char *text = write_table (&containers[i], picture, symbols);
          g_autofree char *found = describe_reading (text);

          if (!g_str_equal (found, expected))
            g_error ("%s\nis %s, but plainly it is %s", text, found, expected);
        }
    }
  g_assert_cmpint (opened, >, ROUNDS / 2);
}

/* A maze with a wall round it shows what its symbols mean, whatever they are. */
static void
test_renaming (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (21);

  for (guint round = 0; round < ROUNDS; round++)
    {
      g_auto (MwMaze) maze = mw_test_generate (11 + 2 * (int) (round % 9), round % 4);
      g_autofree char *picture = mw_test_draw (&maze);
      g_autofree char *expected = g_strconcat (picture, " 4 bfs", NULL);
      char pool[] = "01jknuv~^&";
      int count = (int) strlen (pool);

      for (int i = 0; i < 2; i++)
        {
          int other = g_rand_int_range (random, i, count);
          char symbol = pool[other];

          pool[other] = pool[i];
          pool[i] = symbol;
        }

      /* Beside a floor of 1 and a wall that is no number, 2 and 3 could be costs. */
      gboolean has_letters = round % 2 == 1 || (pool[1] == '1' && pool[0] != '0');
      char symbols[] = { pool[0], pool[1], has_letters ? 'S' : '2', has_letters ? 'G' : '3' };
      g_autofree char *text = write_table (&containers[round % G_N_ELEMENTS (containers)], picture, symbols);
      g_autofree char *found = describe_reading (text);
      if (!g_str_equal (found, expected))
        g_error ("%s\nis %s", text, found);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/containers/every-container", test_every_container);
  g_test_add_func ("/containers/renaming", test_renaming);
  return g_test_run ();
}
