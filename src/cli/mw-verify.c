#include <gio/gunixinputstream.h>
#include <unistd.h>

#include "cli/mw-console.h"
#include "cli/mw-judging.h"
#include "core/mw-text.h"
#include "reports/mw-report-table.h"

typedef struct
{
  MwCall *call;
  const MwInput *input;
  MwChecker *checker;
  FILE *stream;
  MwReportTable *table; /* NULL for JSON */
  gboolean explains;
  guint totals[MW_N_VERDICTS];
} Verify;

static const char *
get_rule (const Verify *verify, const MwFinding *finding)
{
  return mw_rule_get_id (mw_maze_file_get (verify->input->file, finding->maze)->rule);
}

static JsonArray *
list_lines (const MwListing *listing)
{
  JsonArray *labels = json_array_new ();

  for (guint i = 0; i < listing->lines->len; i++)
    json_array_add_string_element (
        labels, mw_listed_line_get_label (&g_array_index (listing->lines, MwListedLine, i)));
  return labels;
}

static void
write_json (const Verify *verify, const char *name, const MwFinding *finding, const MwListing *listing)
{
  g_autoptr (JsonObject) object = json_object_new ();

  mw_judging_set_json (object, name, mw_maze_file_get (verify->input->file, finding->maze), finding);
  if (listing != NULL)
    {
      mw_json_set_text (object, "assumed", finding->assumed);
      json_object_set_array_member (object, "lines", list_lines (listing));
    }
  mw_json_write (verify->stream, object);
}

static void
explain (const Verify *verify, const char *name, const GArray *findings, const MwListing *listing)
{
  g_autofree char *safe = mw_text_escape (name, MW_TEXT_FOR_SCREEN);
  g_autoptr (GHashTable) faults = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < findings->len; i++)
    g_hash_table_add (faults, GSIZE_TO_POINTER (g_array_index (findings, MwFinding, i).fault.line));
  fprintf (verify->stream, "%s\n", safe);
  for (guint i = 0; i < listing->lines->len; i++)
    {
      const MwListedLine *line = &g_array_index (listing->lines, MwListedLine, i);

      fprintf (verify->stream, "%c%5u  %-9s |%s%s\n",
               g_hash_table_contains (faults, GSIZE_TO_POINTER (line->number)) ? '>' : ' ', line->number,
               mw_listed_line_get_label (line), *line->text != '\0' ? " " : "", line->text);
    }
  if (listing->size > MW_MAX_LISTED)
    fprintf (verify->stream, "%s\n", _ ("The rest is too long to show."));
  for (guint i = 0; i < findings->len; i++)
    if (g_array_index (findings, MwFinding, i).assumed != NULL)
      fprintf (verify->stream, _ ("Assumed for maze %u: %s\n"),
               g_array_index (findings, MwFinding, i).maze + 1,
               g_array_index (findings, MwFinding, i).assumed);
  fputc ('\n', verify->stream);
}

static void
add_row (const Verify *verify, const char *name, const MwFinding *finding)
{
  mw_report_table_add (verify->table, name);
  mw_report_table_add_count (verify->table, TRUE, finding->maze + 1);
  mw_report_table_add (verify->table, mw_kind_get_id (finding->kind));
  mw_report_table_add (verify->table, get_rule (verify, finding));
  mw_report_table_add (verify->table, mw_verdict_get_id (finding->verdict));
  mw_report_table_add_count (verify->table, finding->moves != MW_NO_COUNT, finding->moves);
  mw_report_table_add_count (verify->table, finding->shortest != MW_NO_COUNT, finding->shortest);
  mw_report_table_add_count (verify->table, finding->fault.line > 0, finding->fault.line);
  mw_report_table_add_count (verify->table, finding->fault.move > 0, finding->fault.move);
  mw_report_table_add (verify->table, finding->fault.message);
}

static void
check_answer (Verify *verify, const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);
  g_autoptr (GInputStream) input =
      g_str_equal (name, "-") ? g_unix_input_stream_new (STDIN_FILENO, FALSE) : NULL;
  g_autoptr (MwListing) listing = NULL;
  MwListing **wanted = verify->explains ? &listing : NULL;
  g_autoptr (GArray) findings = input != NULL ? mw_checker_check (verify->checker, input, wanted)
                                              : mw_checker_check_file (verify->checker, file, wanted);

  if (listing != NULL && verify->table != NULL)
    explain (verify, name, findings, listing);

  for (guint i = 0; i < findings->len; i++)
    {
      const MwFinding *finding = &g_array_index (findings, MwFinding, i);

      if (verify->table != NULL)
        add_row (verify, name, finding);
      else
        write_json (verify, name, finding, listing);
      verify->totals[finding->verdict]++;
      if (finding->verdict != MW_VERDICT_VALID)
        mw_call_raise_status (verify->call, MW_EXIT_NEGATIVE);
    }
}

static gboolean
verify_all (MwCall *call, gboolean explains, GError **error)
{
  const MwAnswerOptions *options = &call->options.judging;
  g_autoptr (MwInput) input = mw_input_load (call, call->files[0]);
  g_autoptr (GPtrArray) names =
      input != NULL && mw_input_check_squares (call, input, _ ("answers are marked only on square cells"))
              && mw_input_check_solvable (call, input, mw_answer_options_get_solver (options))
          ? mw_input_list_files (call, error)
          : NULL;

  for (guint i = 0; names != NULL && i < names->len; i++)
    if (!mw_output_check_spares (call->output_path, names->pdata[i], error))
      return FALSE;

  FILE *stream = names != NULL ? mw_console_get_output (call, error) : NULL;

  if (stream == NULL)
    return FALSE;

  g_autoptr (MwChecker) checker =
      mw_checker_new (mw_maze_file_get (input->file, 0), input->file->mazes->len, options, &call->progress);
  g_autoptr (MwReportTable) table =
      call->json ? NULL
                 : mw_report_table_new ("lrlllrrrrl",
                                        "answer maze kind rule verdict moves shortest line move fault");
  Verify verify = { call, input, checker, stream, table, explains };

  for (guint i = 0; i < names->len; i++)
    check_answer (&verify, names->pdata[i]);
  if (call->csv)
    mw_report_table_write_csv (table, stream);
  else if (table != NULL)
    {
      mw_report_table_write (table, stream);
      fprintf (stream, "\n%u valid, %u wrong, %u unanswered, %u unreadable\n",
               verify.totals[MW_VERDICT_VALID], verify.totals[MW_VERDICT_WRONG],
               verify.totals[MW_VERDICT_UNANSWERED], verify.totals[MW_VERDICT_UNREADABLE]);
    }
  return TRUE;
}

static gboolean
run_command (MwCall *call, GError **error)
{
  gboolean explains = FALSE;
  const GOptionEntry entries[] = {
    { "explain", 0, 0, G_OPTION_ARG_NONE, &explains, _ ("Show what each line was taken for") },
    G_OPTION_ENTRY_NULL,
  };

  if (!mw_call_parse (call, entries, error))
    return FALSE;
  mw_judging_warn_of_idle_options (call);
  if (call->csv && explains)
    return mw_fail (error, MW_ERROR_INVALID, _ ("choose either --csv or --explain"));
  return verify_all (call, explains, error);
}

const MwCommand mw_command_verify = {
  .name = "verify",
  .operands = N_ ("MAZE ANSWER…"),
  .summary = N_ ("Check what other programs printed, and find the first fault"),
  .min_files = 2,
  .max_files = G_MAXUINT,
  .takes = MW_VERIFY_TAKES,
  .run = run_command,
};
