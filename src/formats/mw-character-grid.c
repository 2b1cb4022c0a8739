/* The format `grid`: any other picture of one character a cell. What its characters mean and how they
 * are spaced is settled from a preview, before the first row is read. */

#include "formats/common/mw-rows.h"
#include "formats/common/mw-spacing.h"
#include "formats/common/mw-style.h"
#include "solvers/mw-solvers.h"

#define USUAL_RULE MW_RULE_4

#define WALLS "#%@*X█1"
#define FLOORS ".-0"

/* A row has few different bytes, and one counter for each would keep the next count waiting. */
#define N_TALLIES 8

/* How often each byte occurs. █ is counted by its last byte. */
typedef struct
{
  guint32 tallies[256][N_TALLIES];
} Census;

static void
count_line (Census *census, const MwLine *line)
{
  for (gsize i = 0; i < line->length; i++)
    census->tallies[(guchar) line->text[i]][i % N_TALLIES]++;
}

static gsize
count_byte (const Census *census, guchar byte)
{
  gsize count = 0;

  for (int i = 0; i < N_TALLIES; i++)
    count += census->tallies[byte][i];
  return count;
}

static gsize
get_count (const Census *census, gunichar character)
{
  char bytes[6];
  char last = bytes[g_unichar_to_utf8 (character, bytes) - 1];

  return count_byte (census, last) + (g_ascii_isalpha (last) ? count_byte (census, last ^ 0x20) : 0);
}

/* The commonest of @characters that has @symbol in @alphabet, or 0 if none occurs. */
static gunichar
find_commonest (const Census *census, const MwAlphabet *alphabet, const char *characters, MwSymbol symbol)
{
  gunichar best = 0;

  for (const char *at = characters; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (mw_alphabet_look_up (alphabet, character) == symbol
          && get_count (census, character) > (best != 0 ? get_count (census, best) : 0))
        best = character;
    }
  return best;
}

/* Counts the lines that look like rows in @alphabet. */
static Census
take_census (MwReader *reader, const MwAlphabet *alphabet, MwPreview preview)
{
  Census census = { 0 };

  for (MwLine line; mw_preview_next (&preview, &line);)
    {
      mw_row_scan (reader->row, alphabet, &line);
      if (mw_row_is_plausible (reader->row))
        count_line (&census, &line);
    }
  return census;
}

static MwAlphabet
create_alphabet (const MwReader *reader, const char *walls)
{
  MwAlphabet alphabet = mw_alphabet_new_with_marks ();

  mw_alphabet_define_all (&alphabet, walls, MW_SYMBOL_WALL);
  mw_alphabet_define_all (&alphabet, FLOORS, MW_SYMBOL_OPEN);

  alphabet.wall = g_utf8_get_char (walls);
  if (reader->options->wall == '0')
    mw_alphabet_define (&alphabet, '1', MW_SYMBOL_OPEN);
  mw_reader_apply_characters (reader, &alphabet);
  alphabet.floor = '.';
  return alphabet;
}

/* The goals are the food. With none, the layout is some other maze, and G is its goal. */
static void
read_as_pacman (MwReader *reader, MwAlphabet *alphabet, const Census *census)
{
  mw_alphabet_define (alphabet, '.', MW_SYMBOL_GOAL);
  if (get_count (census, '.') == 0)
    return;
  mw_alphabet_define_all (alphabet, MW_PACMAN_FLOORS, MW_SYMBOL_OPEN);
  if (get_count (census, 'G') > 0)
    {
      mw_diagnostics_warn (
          reader->diagnostics, NULL, 0,
          _ ("this was read as a Pac-Man layout, in which G is a ghost and the dots are the goals"));
      mw_diagnostics_advise_options (reader->diagnostics, _ ("use --goal G if that is the goal"),
                                     _ ("give G as the goal in the side panel if it is one"));
    }
}

/* Leaves `floor` 0 if the picture has no visible open character. */
static MwAlphabet
settle_alphabet (MwReader *reader, MwPreview preview)
{
  MwAlphabet any_wall = create_alphabet (reader, WALLS);
  /* The capsules of Pac-Man must not hide the row that he is in. */
  if (mw_alphabet_look_up (&any_wall, 'O') == MW_SYMBOL_UNKNOWN)
    mw_alphabet_define (&any_wall, 'O', MW_SYMBOL_OPEN);

  Census census = take_census (reader, &any_wall, preview);
  gunichar wall = find_commonest (&census, &any_wall, WALLS, MW_SYMBOL_WALL);
  char walls[8] = { 0 };

  g_unichar_to_utf8 (wall != 0 ? wall : '#', walls);

  MwAlphabet alphabet = create_alphabet (reader, walls);
  g_autofree char *floors = g_strconcat (FLOORS "1", reader->options->open, NULL);
  gboolean is_pacman = alphabet.wall == '%' && get_count (&census, 'P') > 0
                       && mw_alphabet_look_up (&alphabet, 'P') == MW_SYMBOL_START;

  if (!is_pacman)
    census = take_census (reader, &alphabet, preview);
  if (is_pacman && reader->options->goal.mark == 0 && strchr (reader->options->open, '.') == NULL
      && (get_count (&census, ' ') > 0 || get_count (&census, 'G') == 0))
    read_as_pacman (reader, &alphabet, &census);
  alphabet.floor = is_pacman && get_count (&census, ' ') > 0
                       ? 0
                       : find_commonest (&census, &alphabet, floors, MW_SYMBOL_OPEN);
  return alphabet;
}

/* Passes over titles, and takes the size line if one comes before the first row. */
static void
read_size_line (MwReader *reader, MwDraft *draft, gint64 size[2])
{
  MwAlphabet alphabet = create_alphabet (reader, WALLS);
  int usual = mw_rows_find_usual_length (reader, &alphabet, mw_source_preview (reader->source));

  for (MwLine line; mw_reader_next (reader, &line);)
    {
      gint64 numbers[2] = { 0 };
      int count = mw_line_read_size (&line, numbers);

      mw_row_scan (reader->row, &alphabet, &line);

      /* Such as `10` or `11 11`, which could be a row of 1 and 0 too. */
      gboolean is_row = mw_row_is_plausible (reader->row);
      gboolean could_be_size = numbers[0] > 0 && numbers[0] <= MW_MAX_SIDE && numbers[1] > 0
                               && reader->row->length != usual
                               && (count == 2 || numbers[0] == usual || reader->row->length <= 2);
      if (count > 0 && (!is_row || reader->row->known < reader->row->length || could_be_size))
        {
          mw_kept_line_set (&draft->header, &line);
          if (mw_reader_check_side (reader, &line, 0, numbers[0], TRUE)
              && mw_reader_check_side (reader, &line, 1, numbers[1], FALSE))
            memcpy (size, numbers, sizeof numbers);
          return;
        }
      if (is_row)
        {
          mw_source_unread (reader->source, &line);
          return;
        }
      mw_reader_skip (reader, &line);
    }
}

static void
read_file (MwReader *reader)
{
  g_auto (MwDraft) draft = { 0 };
  gint64 size[2] = { 0 };

  read_size_line (reader, &draft, size);

  MwPreview preview = mw_source_preview (reader->source);
  MwAlphabet alphabet = settle_alphabet (reader, preview);
  MwRows rows = { &alphabet, (int) size[0], (int) size[1], .has_marks = TRUE };

  if (alphabet.floor == 0)
    mw_spacing_settle (reader, &alphabet, preview, &rows);
  else if (rows.columns == 0)
    rows.columns = mw_rows_find_usual_length (reader, &alphabet, preview);

  reader->file->wall = alphabet.wall;
  if (!mw_rows_read (reader, &rows, &draft))
    return;
  mw_reader_check_edge (reader, draft.maze.grid);
  mw_reader_finish (reader, &draft, USUAL_RULE, mw_ends_infer);
}

static gboolean
detect (MwReader *reader)
{
  return TRUE;
}

static const char *
find_loss (const MwMaze *maze)
{
  return mw_ends_find_marking_loss (maze, mw_ends_infer);
}

static gboolean
write_maze (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error)
{
  MwStyle style = mw_style_packed;

  style.marks_ends = mw_ends_need_marks (maze, mw_ends_infer);
  return mw_style_write (&style, stream, maze, NULL, progress, error);
}

const MwFormat mw_format_grid = {
  .id = "grid",
  .title = N_ ("one character a cell"),
  .guide = N_ ("Any other picture with one character a cell. S marks the start, and E or G a goal. Other "
               "characters can be named in the side panel."),
  .example = "#####\n#S  #\n# #G#\n#####",
  .extension = "txt",
  .wall = '#',
  .rule = USUAL_RULE,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
  .detect = detect,
  .read = read_file,
  .find_loss = find_loss,
  .write = write_maze,
};
