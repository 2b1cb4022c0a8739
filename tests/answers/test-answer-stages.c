/* Each stage of checking an answer, by itself. */
#include "answers/blocks/mw-line-reader.h"
#include "answers/judge/mw-judge.h"
#include "answers/mw-transcript.h"
#include "answers/readings/mw-attempt.h"
#include "answers/readings/mw-route.h"
#include "mw-testing.h"

#define MAZE "S...\n.##.\n.#..\n##.G\n"

static void
test_lines (void)
{
  static const char text[] = "\033[2J\033[Ha\033[31mb\033[0m c\r\n\033[44m  \033[m  \n";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, sizeof text - 1);
  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  g_autoptr (MwSource) source = mw_source_new_for_bytes (bytes, diagnostics, NULL);
  g_autoptr (MwTranscript) transcript = mw_transcript_new (source);
  const MwShownLine *first = mw_transcript_peek (transcript, 0), *second = mw_transcript_peek (transcript, 1);

  g_assert_cmpstr (first->line.text, ==, "ab c");
  g_assert_true (first->hues[0] == 0 && first->hues[1] != 0 && first->hues[3] == 0);
  g_assert_cmpstr (second->line.text, ==, "  ");
  g_assert_true (second->hues[1] & MW_HUE_BACKGROUND);
  g_assert_null (mw_transcript_peek (transcript, 2));
}

static void
write_event (const MwEvent *event, gpointer text)
{
  static const char *const claims[] = { "no-path", "found", "length", "number" };

  if (event->type == MW_EVENT_OTHER)
    return;
  g_string_append (text, event->called == MW_CALLED_SEARCH ? " search:" : " ");
  if (event->type == MW_EVENT_CELL)
    g_string_append_printf (text, "%s%d,%d", event->role == MW_ROLE_BACK ? "back:" : "",
                            event->cell.numbers[0], event->cell.numbers[1]);
  else if (event->type == MW_EVENT_DIRECTION)
    g_string_append_printf (
        text, "%s%d",
        event->move.direction < MW_N_DIRECTIONS ? mw_direction_get_id (event->move.direction) : "F",
        event->move.count);
  else if (event->type == MW_EVENT_CLAIM)
    g_string_append_printf (text, "%s%s%.0g", claims[event->claim.type],
                            event->claim.sureness > MW_PERHAPS ? "!" : "?", event->claim.value);
  else
    g_string_append (text, event->type == MW_EVENT_ERROR ? "error" : "heading");
}

static void
test_events (void)
{
  static const char *const cases[][2] = {
    { "[1][0] -> [1][1]", " 1,0 1,1" },
    { "col=2, row=1", " 1,2" },
    { "(np.int64(3), np.int64(-1))", " 3,-1" },
    { "Down 3, Right 2", " S3 E2" },
    { "2F R", " F2 E1" },
    { "Facing: E", " E1" },
    { "Visiting (4, 5)", " search:4,5" },
    { "pop (4, 5)", " back:4,5" },
    { "Goal: (4, 5)", " 4,5" },
    { "Order: N, E, S, W", "" },
    { "Found a path of length 7 in 0.2 s", " length!7 found!0" },
    { "Steps: 9", " length?9" },
    { "Nodes expanded: 9", "" },
    { "There is no way out", " no-path!0" },
    { "No way out here", "" },
    { "a.c:3:1: error: no path", " error" },
    { "Maze 2", " heading" },
  };
  MwPhrases *phrases = mw_phrases_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (MwLineReader) reader =
          mw_line_reader_new (phrases, &MW_ANSWER_OPTIONS, (MwEventSink){ write_event, text });

      mw_line_reader_read (reader, &(MwLine){ cases[i][0], strlen (cases[i][0]), 1 });
      g_assert_cmpstr (text->str, ==, cases[i][1]);
    }
  mw_phrases_free (phrases);
}

/* @cells has a digit for each row and column. */
static MwAnswer
follow (MwKey *key, const char *cells)
{
  MwRoute *route = NULL;

  for (const char *at = cells; *at != '\0'; at += 2)
    {
      MwEvent event = { MW_EVENT_CELL, 1, .cell = { { at[0] - '0', at[1] - '0' }, 2 } };

      route = route != NULL ? route : mw_route_new (key, &event);
      mw_route_add (route, &event);
    }
  return mw_route_end (route);
}

static void
test_candidates (void)
{
  static const struct
  {
    const char *cells;
    const char *assumed;
    MwVerdict verdict;
    MwAnswerShape shape;
  } cases[] = {
    { "00010203132333", "counting from 0, rows first", MW_VERDICT_VALID },
    { "44342414131211", "counting from 1, rows first, from the goal back to the start", MW_VERDICT_VALID },
    { "00102030313233", "counting from 0, columns first", MW_VERDICT_VALID },
    { "00010203", "counting from 0, rows first", MW_VERDICT_WRONG, MW_ANSWER_IS_UNFINISHED },
    { "000110022003132333", "counting from 0, rows first", MW_VERDICT_WRONG, MW_ANSWER_IS_SEARCH },
    { "00011121222333", "counting from 0, rows first", MW_VERDICT_WRONG, MW_ANSWER_IS_ROUTE },
  };
  g_autoptr (MwMazeFile) file = mw_test_read (MAZE, -1, NULL, NULL);
  g_auto (MwKey) key = { *mw_maze_file_get (file, 0), &MW_ANSWER_OPTIONS };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MwAnswer answer = follow (&key, cases[i].cells);

      g_assert_cmpint (answer.finding.verdict, ==, cases[i].verdict);
      g_assert_cmpint (answer.shape, ==, cases[i].shape);
      g_assert_cmpstr (answer.finding.assumed, ==, cases[i].assumed);
      mw_finding_clear (&answer.finding);
    }
}

/* A valid route on line 5, with one more thing on line @line. */
static MwVerdict
judge_with (MwKey *key, MwEvent event, guint64 line)
{
  MwAttempt *attempt = mw_attempt_new (key);
  MwCost cost = 6 * mw_scale_for_maze (&key->maze).one;
  MwAnswer route = { { .kind = MW_KIND_CELLS, .verdict = MW_VERDICT_VALID, .moves = 6, .cost = cost },
                     .first_line = 5,
                     .last_line = 5,
                     .counts = { 6, 6, 6, 6 },
                     .kept_cost = cost };

  event.line = line;
  g_array_append_val (attempt->facts.answers, route);
  mw_attempt_add (attempt, &event);

  g_auto (MwFinding) finding = mw_judge (key, &attempt->facts);
  mw_attempt_free (attempt);
  return finding.verdict;
}

static void
test_judge (void)
{
  g_autoptr (MwMazeFile) file = mw_test_read (MAZE, -1, NULL, NULL);
  g_auto (MwKey) key = { *mw_maze_file_get (file, 0), &MW_ANSWER_OPTIONS };
  MwEvent no_path = { MW_EVENT_CLAIM, .claim = { MW_CLAIM_NO_PATH, MW_SURELY } };

  g_assert_cmpint (judge_with (&key, no_path, 1), ==, MW_VERDICT_UNREADABLE);
  g_assert_cmpint (judge_with (&key, no_path, 9), ==, MW_VERDICT_WRONG);
  g_assert_cmpint (judge_with (&key, (MwEvent){ MW_EVENT_ERROR, .trouble = MW_TROUBLE_CRASH }, 9), ==,
                   MW_VERDICT_UNREADABLE);
  for (int length = 1; length < 12; length++)
    g_assert_cmpint (
        judge_with (&key, (MwEvent){ MW_EVENT_CLAIM, .claim = { MW_CLAIM_LENGTH, MW_SURELY, length } }, 9),
        ==, length == 6 || length == 7 ? MW_VERDICT_VALID : MW_VERDICT_WRONG);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/answers/lines", test_lines);
  g_test_add_func ("/answers/events", test_events);
  g_test_add_func ("/answers/answers", test_candidates);
  g_test_add_func ("/answers/judge", test_judge);
  return g_test_run ();
}
