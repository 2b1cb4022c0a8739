/* An answer is read once. Only where there are several mazes, and it does not show which line is for which,
 * may it be read again. */

#include "answers/mw-checker.h"

#include "answers/mw-pass.h"

/* How much of a stream that cannot be rewound is kept for that. */
#define MAX_KEPT (16 << 20)

struct MwChecker
{
  MwKey *keys;
  guint count;
  MwPhrases *phrases;
};

MwChecker *
mw_checker_new (const MwMaze *mazes, guint count, const MwAnswerOptions *options, const MwProgress *progress)
{
  g_return_val_if_fail (count > 0, NULL);

  MwChecker *checker = g_new (MwChecker, 1);

  *checker = (MwChecker){ g_new0 (MwKey, count), count, mw_phrases_new () };
  for (guint i = 0; i < count; i++)
    {
      checker->keys[i] = (MwKey){ mazes[i], options, progress };
      checker->keys[i].maze.turning = mw_answer_options_get_turning (options);
    }
  return checker;
}

void
mw_checker_free (MwChecker *checker)
{
  for (guint i = 0; i < checker->count; i++)
    mw_key_clear (&checker->keys[i]);
  mw_phrases_free (checker->phrases);
  g_free (checker->keys);
  g_free (checker);
}

static guint
count_verdict (const MwPass *pass, MwVerdict verdict)
{
  guint count = 0;

  for (guint i = 0; i < pass->count; i++)
    count += g_array_index (pass->findings, MwFinding, i).verdict == verdict;
  return count;
}

static void
clear_pass (MwPass *pass)
{
  g_clear_pointer (&pass->findings, g_array_unref);
  g_clear_pointer (&pass->listing, mw_listing_free);
}

/* Makes the pass @other, which takes the place of @pass if it finds at least @least answers valid. */
static void
read_again (MwPass *pass, MwPass other, GInputStream *stream, guint least)
{
  if (!G_IS_SEEKABLE (stream) || !g_seekable_seek (G_SEEKABLE (stream), 0, G_SEEK_SET, NULL, NULL))
    return;
  other.listing = pass->listing != NULL ? mw_listing_new () : NULL;
  mw_pass_read (&other, stream);

  gboolean is_better = count_verdict (&other, MW_VERDICT_VALID) >= least;
  clear_pass (is_better ? pass : &other);
  *pass = is_better ? other : *pass;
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
  guint wanted = checker->keys->options->maze;

  if (wanted > 0 && findings->len > 1)
    {
      g_array_set_size (findings, wanted);
      g_array_remove_range (findings, 0, wanted - 1);
    }
  for (guint i = 0; i < findings->len; i++)
    {
      MwFinding *finding = &g_array_index (findings, MwFinding, i);
      guint maze = wanted > 0 ? wanted - 1 : i;
      const MwTally *best = mw_key_get_best (&checker->keys[maze], checker->keys[maze].maze.rule, NULL);

      finding->maze = maze;
      finding->turning = checker->keys[maze].maze.turning;
      finding->shortest = best != NULL && best->result == MW_RESULT_FOUND ? best->moves : MW_NO_COUNT;
      finding->least_cost = best != NULL ? best->cost : 0;
    }
  return findings;
}

GArray *
mw_checker_check (MwChecker *checker, GInputStream *stream, MwListing **listing)
{
  const MwAnswerOptions *options = checker->keys->options;
  g_autoptr (GInputStream) source = checker->count > 1 ? make_rewindable (stream) : g_object_ref (stream);
  MwPass pass = { checker->keys, checker->count, checker->phrases, options->exact,
                  listing != NULL ? mw_listing_new () : NULL };

  mw_pass_read (&pass, source);
  if (pass.count > 1 && pass.n_lines == pass.count && count_verdict (&pass, MW_VERDICT_VALID) < pass.count)
    read_again (&pass, (MwPass){ pass.keys, pass.count, pass.phrases, TRUE }, source,
                count_verdict (&pass, MW_VERDICT_VALID));

  /* With --maze N, the answer may be to the whole file or to that maze alone. */
  if (pass.count > 1 && options->maze > 0 && count_verdict (&pass, MW_VERDICT_UNANSWERED) + 1 >= pass.count
      && g_array_index (pass.findings, MwFinding, options->maze - 1).verdict != MW_VERDICT_VALID)
    read_again (&pass, (MwPass){ &pass.keys[options->maze - 1], 1, pass.phrases }, source, 0);
  if (listing != NULL)
    *listing = pass.listing;
  return keep_wanted (checker, pass.findings);
}

GArray *
mw_checker_check_file (MwChecker *checker, GFile *file, MwListing **listing)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &error);

  if (stream != NULL)
    return mw_checker_check (checker, G_INPUT_STREAM (stream), listing);
  if (listing != NULL)
    *listing = mw_listing_new ();
  GArray *findings = mw_findings_new (checker->count);
  mw_findings_fail (findings, MW_VERDICT_UNREADABLE, 0, error->message);
  return keep_wanted (checker, findings);
}
