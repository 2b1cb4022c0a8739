/* An answer is read once. If that finds it wrong, it is read again in other ways: some of them are as
 * good as the first and replace it, and others only explain the mistake. */

#include "answers/mw-answer.h"

#include "answers/mw-answer-reader.h"

/* How much of a stream that cannot be rewound is kept for a second interpretation. */
#define MAX_KEPT (16 << 20)

struct MwChecker
{
  MwKey *keys;
  guint count;
  MwAnswerOptions options;
  const MwProgress *progress;
};

/* An answer that is being checked. */
typedef struct
{
  MwChecker *checker;
  GInputStream *stream;
  MwKey *keys;
  guint count;
  MwInterpretation interpretation;
  GArray *findings;
} Check;

MwChecker *
mw_checker_new (const MwMaze *mazes, guint count, const MwAnswerOptions *options, const MwProgress *progress)
{
  MwChecker *checker = g_new (MwChecker, 1);

  *checker = (MwChecker){ g_new0 (MwKey, count), count, *options, progress };
  for (guint i = 0; i < count; i++)
    checker->keys[i] = (MwKey){ .maze = mazes[i], .progress = progress };
  return checker;
}

void
mw_checker_free (MwChecker *checker)
{
  g_free (checker->keys);
  g_free (checker);
}

static MwFinding *
get_finding (GArray *findings, guint index)
{
  return &g_array_index (findings, MwFinding, index);
}

static guint
count_verdict (GArray *findings, MwVerdict verdict)
{
  guint count = 0;

  for (guint i = 0; i < findings->len; i++)
    count += get_finding (findings, i)->verdict == verdict;
  return count;
}

/* Returns NULL if the stream cannot be rewound. */
static GArray *
read_again (const Check *check, MwKey *keys, guint count, const MwInterpretation *interpretation)
{
  if (!G_IS_SEEKABLE (check->stream)
      || !g_seekable_seek (G_SEEKABLE (check->stream), 0, G_SEEK_SET, NULL, NULL))
    return NULL;
  return mw_answer_read (check->stream, keys, count, interpretation, check->checker->progress, NULL);
}

static void
adopt (Check *check, GArray *findings, MwInterpretation interpretation)
{
  g_array_unref (check->findings);
  check->findings = findings;
  check->interpretation = interpretation;
}

/* Looks harder for what seems unanswered. That must never turn a wrong answer into a right one. */
static void
try_loosely (Check *check)
{
  MwInterpretation interpretation = { check->interpretation.options, .is_loose = TRUE };
  guint unanswered = count_verdict (check->findings, MW_VERDICT_UNANSWERED);
  g_autoptr (GArray) other =
      unanswered > 0 ? read_again (check, check->keys, check->count, &interpretation) : NULL;

  for (guint i = 0; other != NULL && i < check->count; i++)
    if (get_finding (check->findings, i)->verdict != MW_VERDICT_UNANSWERED
        && get_finding (check->findings, i)->verdict != get_finding (other, i)->verdict)
      return;
  if (other != NULL && count_verdict (other, MW_VERDICT_UNANSWERED) < unanswered)
    adopt (check, g_steal_pointer (&other), interpretation);
}

/* Adopts @reading if more of the answer is valid that way. */
static void
try_interpretation (Check *check, MwInterpretation interpretation)
{
  if (count_verdict (check->findings, MW_VERDICT_VALID) == check->count)
    return;

  g_autoptr (GArray) other = read_again (check, check->keys, check->count, &interpretation);
  if (other != NULL
      && count_verdict (other, MW_VERDICT_VALID)
             >= count_verdict (check->findings, MW_VERDICT_VALID) + !interpretation.line_by_line)
    adopt (check, g_steal_pointer (&other), interpretation);
}

static gboolean
wants_hint (const MwFinding *finding)
{
  return finding->verdict == MW_VERDICT_WRONG && strchr (finding->fault.message, '\n') == NULL;
}

/* A line end holds the place of the hint's separator until all hints have been tried. */
static void
try_hint (Check *check, MwKey *keys, const MwInterpretation *interpretation, const char *hint)
{
  gboolean is_wanted = FALSE;

  for (guint i = 0; i < check->count; i++)
    is_wanted |= wants_hint (get_finding (check->findings, i))
                 && (keys != check->keys ? keys[i].maze.rule != check->keys[i].maze.rule
                                         : get_finding (check->findings, i)->kind == MW_KIND_CELLS);

  g_autoptr (GArray) other = is_wanted ? read_again (check, keys, check->count, interpretation) : NULL;
  for (guint i = 0; other != NULL && i < check->count; i++)
    {
      MwFinding *finding = get_finding (check->findings, i);

      if (wants_hint (finding) && get_finding (other, i)->verdict == MW_VERDICT_VALID)
        {
          g_autofree char *message = finding->fault.message;

          finding->fault.message = g_strconcat (message, "\n", hint, NULL);
        }
    }
}

static void
add_hints (Check *check)
{
  g_autofree MwKey *keys = g_new (MwKey, check->count);
  MwInterpretation swapped = check->interpretation;

  swapped.options.xy = !swapped.options.xy;
  try_hint (check, check->keys, &swapped,
            swapped.options.xy ? _ ("it would be right with row and column swapped (--xy)")
                               : _ ("it would be right with row and column swapped (without --xy)"));

  for (MwRule rule = MW_RULE_4; rule < MW_N_RULES; rule++)
    {
      g_autofree char *hint = g_strdup_printf (_ ("it would be right under rule %s"), mw_rule_get_id (rule));

      for (guint i = 0; i < check->count; i++)
        {
          keys[i] = (MwKey){ .maze = check->keys[i].maze, .progress = check->checker->progress };
          keys[i].maze.rule = rule;
        }
      try_hint (check, keys, &check->interpretation, hint);
    }

  for (guint i = 0; i < check->count; i++)
    {
      MwFault *fault = &get_finding (check->findings, i)->fault;
      g_auto (GStrv) parts = fault->message != NULL ? g_strsplit (fault->message, "\n", -1) : NULL;

      g_free (fault->message);
      fault->message = parts != NULL ? g_strjoinv ("; ", parts) : NULL;
    }
}

/* With --maze N, the answer may be to the whole file or to that maze alone. */
static void
narrow (Check *check, guint index)
{
  g_autoptr (GArray) alone =
      check->count > 1 && get_finding (check->findings, index)->verdict != MW_VERDICT_VALID
          ? read_again (check, &check->keys[index], 1, &(MwInterpretation){ check->interpretation.options })
          : NULL;
  gboolean answers_one = count_verdict (check->findings, MW_VERDICT_UNANSWERED) + 1 >= check->count;

  if (alone != NULL && answers_one)
    {
      g_array_unref (check->findings);
      *check = (Check){
        check->checker,          check->stream, &check->keys[index], 1, { check->interpretation.options },
        g_steal_pointer (&alone)
      };
    }
}

/* Returns a stream that can be rewound, unless there is too much in @stream. */
static GInputStream *
make_rewindable (GInputStream *stream)
{
  if (G_IS_SEEKABLE (stream) && g_seekable_can_seek (G_SEEKABLE (stream)))
    return g_object_ref (stream);

  g_autoptr (GInputStream) buffered = g_buffered_input_stream_new_sized (stream, MAX_KEPT);
  gsize size;

  while (g_buffered_input_stream_fill (G_BUFFERED_INPUT_STREAM (buffered), -1, NULL, NULL) > 0)
    continue;

  const void *bytes = g_buffered_input_stream_peek_buffer (G_BUFFERED_INPUT_STREAM (buffered), &size);
  return size < MAX_KEPT
             ? g_memory_input_stream_new_from_data (g_memdup2 (bytes, size), (gssize) size, g_free)
             : g_steal_pointer (&buffered);
}

static GArray *
keep_wanted (const MwChecker *checker, GArray *findings)
{
  guint wanted = checker->options.maze;

  if (wanted > 0 && findings->len > 1)
    {
      g_array_set_size (findings, wanted);
      g_array_remove_range (findings, 0, wanted - 1);
    }
  for (guint i = 0; i < findings->len; i++)
    {
      MwFinding *finding = get_finding (findings, i);

      finding->maze = wanted > 0 ? wanted - 1 : i;

      const MwTally *best = mw_key_get_best (&checker->keys[finding->maze], NULL);
      finding->shortest = best != NULL && best->result == MW_RESULT_FOUND ? best->moves : MW_NO_COUNT;
      finding->least_cost = best != NULL ? best->cost : 0;
    }
  return findings;
}

GArray *
mw_checker_check (MwChecker *checker, GInputStream *stream)
{
  g_autoptr (GInputStream) rewindable = make_rewindable (stream);
  Check check = { checker, rewindable, checker->keys, checker->count, { checker->options } };
  guint n_lines = 0;

  check.findings = mw_answer_read (rewindable, check.keys, check.count, &check.interpretation,
                                   checker->progress, &n_lines);
  if (check.count > 1 && n_lines == check.count)
    try_interpretation (&check, (MwInterpretation){ checker->options, .line_by_line = TRUE });
  try_loosely (&check);
  if (check.keys->maze.has_rooms)
    try_interpretation (&check, (MwInterpretation){ checker->options, .starts_inside = TRUE,
                                                    .is_loose = check.interpretation.is_loose });
  if (checker->options.maze > 0)
    narrow (&check, checker->options.maze - 1);
  add_hints (&check);
  return keep_wanted (checker, check.findings);
}

GArray *
mw_checker_check_file (MwChecker *checker, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &error);

  if (stream != NULL)
    return mw_checker_check (checker, G_INPUT_STREAM (stream));
  return keep_wanted (checker, mw_answer_refuse (checker->count, 0, error->message));
}
