#include "formats/common/mw-cost-survey.h"

#include "formats/common/mw-reader.h"

/* The layout is taken from this many lines, or from as many as hold this many bytes, but at least from a few.
 */
#define LAYOUT_LINES 64
#define LAYOUT_BYTES (1 << 14)
#define FEW_LINES 5

/* The digits of the largest size. */
#define LONGEST_SIZE 5

/* The start of a line that is enough to tell a picture by. */
#define GLANCE 256

/* With this many cells seen and a 0 among them, the rest will tell nothing new. */
#define ENOUGH_CELLS (1 << 14)

typedef struct
{
  gint64 counts[MW_N_FIELD_KINDS];
  gint64 cells;
  gint64 zeros;
  int rows_with_digits;
  int picture_lines;
} Census;

/* Whether half of what is visible in @line is in @set. */
static gboolean
is_mostly (const MwLine *line, const char *set)
{
  return 2 * mw_line_count (line, set) >= (int) line->length - mw_line_count (line, " \t,;\"");
}

/* Whether @line is a row of some other picture, which cannot be one of costs. */
static gboolean
is_picture_line (const MwLine *line)
{
  return mw_line_count (line, "0123456789") == 0
         && mw_line_count (line, "#XxSsGg \t,;\"") < (int) line->length
         && is_mostly (line, "#%@*Xx.-+|SGEAPFB█");
}

void
mw_cost_survey_find_layout (MwCostRow *row, MwPreview preview)
{
  g_return_if_fail (row->expected == 0);

  MwLine lines[LAYOUT_LINES];
  int lengths[LAYOUT_LINES];
  int count = 0, separated = 0, most = 0;

  for (gsize bytes = 0; count < LAYOUT_LINES && (count < FEW_LINES || bytes < LAYOUT_BYTES)
                        && mw_preview_next_filled (&preview, &lines[count]);)
    if (is_mostly (&lines[count], "0123456789#XxSsGg-.e+"))
      {
        bytes += lines[count].length;
        separated += mw_line_is_separated (&lines[count++]);
      }
  /* A size line may stand above a single packed row. */
  row->is_packed = 2 * separated < count
                   || (2 * separated == count && count > 0 && !mw_line_is_separated (&lines[count - 1]));

  for (int i = 0; i < count; i++)
    {
      mw_cost_row_scan (row, &lines[i]);
      lengths[i] = MIN (row->length, MW_MAX_SIDE);
    }
  for (int i = 0; i < count; i++)
    {
      int alike = 0;

      for (int j = 0; j < count; j++)
        alike += lengths[j] == lengths[i];
      if (alike > most || (alike == most && lengths[i] > row->expected))
        {
          most = alike;
          row->expected = lengths[i];
        }
    }
}

gboolean
mw_cost_row_is_plausible (const MwCostRow *row)
{
  g_return_val_if_fail (row != NULL, FALSE);

  int unknown = row->counts[MW_FIELD_UNKNOWN];
  int known = row->length - unknown - row->counts[MW_FIELD_EMPTY];

  /* A title such as "Level 12" has numbers too, but seldom just as many words as a row has cells. */
  return known > 0 && (row->length == row->expected || known > 3 * unknown);
}

/* The lines of @preview with @width characters, none of which is a digit above 1. */
static gint64
count_plain_lines (MwPreview preview, gint64 width)
{
  gint64 count = 0;

  for (MwLine line; mw_preview_next_filled (&preview, &line);)
    count += mw_line_count (&line, "23456789") == 0
             && (gint64) line.length - mw_line_count (&line, " \t,;\"") == width;
  return count;
}

/* In a narrow file, size lines look like rows of costs, and may outnumber the rows of 0 and 1 below them. */
static gboolean
begins_with_size_of_plain_maze (MwPreview preview)
{
  gint64 size[2];
  int count = 0;

  /* The first number may count the mazes, so a lone one does not settle it. */
  for (MwLine line; count < 2 && mw_preview_next_filled (&preview, &line);)
    {
      int numbers = mw_line_read_size (&line, size);

      if (numbers > 0 && size[0] > 0 && size[1] > 0
          && (count_plain_lines (preview, size[1]) >= size[0]
              || count_plain_lines (preview, size[0]) >= size[1]))
        return TRUE;
      count += numbers;
    }
  return FALSE;
}

static gboolean
names_digits (const MwReadOptions *options)
{
  return g_unichar_isdigit (options->start.mark) || g_unichar_isdigit (options->goal.mark)
         || strpbrk (options->open, "0123456789") != NULL;
}

/* Most files are pictures, and need not pay for the census: among their first lines there is no digit at all.
 */
static gboolean
is_plainly_picture (MwPreview preview)
{
  int pictures = 0;

  for (MwLine line; pictures < FEW_LINES && mw_preview_next_filled (&preview, &line);)
    {
      line.length = MIN (line.length, GLANCE);
      if (mw_line_count (&line, "0123456789") > 0)
        return FALSE;
      pictures += is_picture_line (&line);
    }
  return pictures == FEW_LINES;
}

static Census
take_census (MwCostRow *row, MwPreview preview)
{
  Census census = { 0 };

  for (MwLine line; mw_preview_next_filled (&preview, &line);)
    {
      if (is_picture_line (&line))
        census.picture_lines++;
      else
        {
          mw_cost_row_scan (row, &line);
          if (row->length != row->expected || row->counts[MW_FIELD_UNKNOWN] > 0)
            continue;
          for (MwFieldKind kind = 0; kind < MW_N_FIELD_KINDS; kind++)
            census.counts[kind] += row->counts[kind];
          census.cells += row->length;
          census.zeros += row->zeros;
          census.rows_with_digits += row->counts[MW_FIELD_WALL] < row->length;
        }
      if (census.picture_lines > census.rows_with_digits + FEW_LINES
          || (census.cells > ENOUGH_CELLS && census.zeros + census.counts[MW_FIELD_COSTLY] > 0))
        break;
    }
  return census;
}

gboolean
mw_cost_survey_detect (MwPreview preview, const MwReadOptions *options)
{
  g_return_val_if_fail (options != NULL, FALSE);

  MwPreview first = preview;
  MwLine line;

  if (mw_preview_next_filled (&first, &line) && mw_line_match (&line, MW_COSTS_TITLE, NULL, NULL))
    return TRUE;
  if (is_plainly_picture (preview))
    return FALSE;

  g_autoptr (MwCostRow) row = mw_cost_row_new (options);
  mw_cost_survey_find_layout (row, preview);

  Census census = take_census (row, preview);
  gint64 others =
      census.counts[MW_FIELD_COSTLY] + census.counts[MW_FIELD_FRACTION] + census.counts[MW_FIELD_TOO_HIGH];

  if (names_digits (options) || census.rows_with_digits <= census.picture_lines
      || (row->expected <= LONGEST_SIZE && begins_with_size_of_plain_maze (preview)))
    return FALSE;
  /* Among 0 and 1, a few other digits are slips, or marks. */
  if (census.zeros > 0)
    return !mw_are_stray_digits (others, census.cells);
  return others > 0
         || (census.counts[MW_FIELD_PLAIN] > 0 && census.counts[MW_FIELD_WALL] > 0 && options->wall == 0
             && *options->open == '\0');
}
