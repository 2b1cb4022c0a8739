/* A picture may have marks for other things than its path. So all its marks are tried as the path, and then
 * each kind alone. */

#include "answers/readings/mw-marked-path.h"

#include "answers/readings/mw-chosen-marks.h"
#include "core/mw-text.h"

/* With more kinds of mark than this, none of them alone is meant as the path. */
#define MOST_CHOICES 8

/* Keeps the better of two in *@best. Of two faults, the one that comes further on is the more telling. */
static void
keep_better (MwAnswer *best, MwAnswer other)
{
  gboolean is_better = best->finding.verdict == MW_VERDICT_WRONG
                       && (other.finding.verdict != MW_VERDICT_WRONG
                           || other.counts[MW_COUNT_WALKED] > best->counts[MW_COUNT_WALKED]);

  mw_finding_clear (is_better ? &best->finding : &other.finding);
  *best = is_better ? other : *best;
}

static MwAnswer
try_choice (MwKey *key, const MwPrintedMaze *picture, MwGlyph choice)
{
  const MwMaze *maze = &key->maze;
  MwAnswer best = mw_chosen_marks_follow (key, picture, choice, maze->rule, 1);

  if (best.falls_short && maze->has_rooms && best.counts[MW_COUNT_WALKED] < 8)
    keep_better (&best, mw_chosen_marks_follow (key, picture, choice, maze->rule, 2));
  return best;
}

/* Lists the ways to choose some of the marks, away from the ends. Returns how many there are. */
static guint
list_choices (const MwPrintedMaze *picture, MwGlyph choices[MW_MAX_GLYPH_KINDS])
{
  gboolean has_numbers = mw_printed_maze_is_numbered (picture, MW_NUMBERS);
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (&picture->key->maze, &n_goals);
  guint count = 0;

  for (guint kind = 0; kind < picture->n_kinds; kind++)
    {
      MwGlyph glyph = picture->kinds[kind];
      gsize on_ends = mw_printed_maze_get (picture, picture->key->maze.start) == glyph;
      guint i = 0;

      for (gsize goal = 0; goal < n_goals; goal++)
        on_ends += mw_printed_maze_get (picture, goals[goal]) == glyph;
      if (picture->counts[kind] <= on_ends || glyph == picture->floor)
        continue;
      glyph = has_numbers && mw_glyph_is_chosen (glyph, MW_NUMBERS)                      ? MW_NUMBERS
              : mw_glyph_is_chosen (glyph, MW_POINTERS) && !mw_glyph_is_in (glyph, "+-") ? MW_POINTERS
                                                                                         : glyph;
      while (i < count && choices[i] != glyph)
        i++;
      choices[i] = glyph;
      count += i == count;
    }
  return count;
}

static gboolean
points (MwGlyph choice)
{
  return choice == MW_POINTERS || mw_glyph_is_chosen (choice, MW_POINTERS);
}

static char *
describe_choice (MwGlyph choice)
{
  g_autofree char *name = choice > MW_POINTERS && (choice & MW_GLYPH_SHAPE) <= 0x10ffff
                              ? mw_text_name_character (choice & MW_GLYPH_SHAPE)
                              : NULL;

  return name == NULL
             ? NULL
             : g_strdup_printf (
                 choice > MW_GLYPH_SHAPE ? _ ("the path is %s in colour") : _ ("the path is %s"), name);
}

MwAnswer
mw_marked_path_follow (MwKey *key, const MwPrintedMaze *picture)
{
  MwGlyph choices[MW_MAX_GLYPH_KINDS], chosen = key->options->mark;
  guint count = chosen == MW_ALL_MARKS ? list_choices (picture, choices) : 0;
  MwAnswer best = try_choice (key, picture, chosen);
  /* A route made of two kinds of mark may be a path that stops short, and the cells tried beyond it. */
  gboolean is_mixed = count == 2 && mw_printed_maze_count_marks (picture, FALSE) > 2
                      && key->options->as.algorithm == NULL && !(points (choices[0]) && points (choices[1]));

  if (is_mixed)
    mw_finding_fail (&best.finding, MW_VERDICT_UNREADABLE, (MwFault){ .line = picture->line },
                     _ ("there are two kinds of mark; say which is the path with --mark"));
  chosen = count == 1 ? choices[0] : chosen;
  for (guint i = 0; count > 1 && count <= MOST_CHOICES && i < count && !mw_answer_is_valid (&best); i++)
    {
      MwAnswer alone = try_choice (key, picture, choices[i]);
      /* Where the path's own mark is broken, that says more than the dead ends do. */
      gboolean is_better =
          mw_answer_is_valid (&alone)
          || (alone.falls_short
              && (chosen != MW_ALL_MARKS || best.shape == MW_ANSWER_IS_SEARCH
                  || best.shape == MW_ANSWER_IS_SCATTERED)
              && alone.counts[MW_COUNT_WALKED] > (chosen != MW_ALL_MARKS ? best.counts[MW_COUNT_WALKED] : 1));

      mw_finding_clear (is_better ? &best.finding : &alone.finding);
      best = is_better ? alone : best;
      chosen = is_better ? choices[i] : chosen;
    }
  if (best.falls_short && key->maze.rule != MW_RULE_8)
    {
      g_auto (MwKey) lenient = { key->maze, key->options, key->progress };

      lenient.maze.rule = MW_RULE_8;

      g_auto (MwFinding) other = try_choice (&lenient, picture, chosen).finding;
      if (other.verdict == MW_VERDICT_VALID)
        mw_finding_add_hint (&best.finding, _ ("it would be right under rule 8"));
    }
  best.finding.assumed = describe_choice (chosen);
  return best;
}
