#include <gio/gunixinputstream.h>
#include <unistd.h>

#include "answers/mw-answer.h"
#include "cli/mw-console.h"
#include "cli/mw-json.h"
#include "reports/mw-table.h"

typedef struct
{
  MwCall *call;
  const MwInput *input;
  MwChecker *checker;
  FILE *stream;
  MwTable *table; /* NULL for JSON */
  guint totals[MW_N_VERDICTS];
} Verify;

static const char *
get_rule (const Verify *verify, const MwFinding *finding)
{
  return mw_rule_get_id (mw_maze_file_get (verify->input->file, finding->maze)->rule);
}

static void
write_json (const Verify *verify, const char *name, const MwFinding *finding)
{
  const MwMaze *maze = mw_maze_file_get (verify->input->file, finding->maze);
  g_autoptr (JsonObject) object = json_object_new ();

  mw_json_set_text (object, "answer", name);
  mw_json_set_count (object, "maze", TRUE, finding->maze + 1);
  mw_json_set_text (object, "kind", mw_kind_get_id (finding->kind));
  mw_json_set_text (object, "rule", get_rule (verify, finding));
  mw_json_set_text (object, "verdict", mw_verdict_get_id (finding->verdict));
  mw_json_set_count (object, "moves", finding->moves != MW_NO_COUNT, finding->moves);
  mw_json_set_count (object, "shortest", finding->shortest != MW_NO_COUNT, finding->shortest);
  if (mw_grid_has_costs (maze->grid))
    {
      mw_json_set_cost (object, "cost", finding->moves != MW_NO_COUNT, mw_scale_for_maze (maze),
                        finding->cost);
      mw_json_set_cost (object, "least_cost", finding->shortest != MW_NO_COUNT, mw_scale_for_maze (maze),
                        finding->least_cost);
    }
  json_object_set_null_member (object, "fault");
  if (finding->fault.message != NULL)
    {
      JsonObject *fault = json_object_new ();

      mw_json_set_count (fault, "line", finding->fault.line > 0, finding->fault.line);
      mw_json_set_count (fault, "move", finding->fault.move > 0, finding->fault.move);
      mw_json_set_text (fault, "message", finding->fault.message);
      json_object_set_object_member (object, "fault", fault);
    }
  mw_json_write (verify->stream, object);
}

static void
add_row (const Verify *verify, const char *name, const MwFinding *finding)
{
  mw_table_add (verify->table, name);
  mw_table_add_count (verify->table, TRUE, finding->maze + 1);
  mw_table_add (verify->table, mw_kind_get_id (finding->kind));
  mw_table_add (verify->table, get_rule (verify, finding));
  mw_table_add (verify->table, mw_verdict_get_id (finding->verdict));
  mw_table_add_count (verify->table, finding->moves != MW_NO_COUNT, finding->moves);
  mw_table_add_count (verify->table, finding->shortest != MW_NO_COUNT, finding->shortest);
  mw_table_add_count (verify->table, finding->fault.line > 0, finding->fault.line);
  mw_table_add_count (verify->table, finding->fault.move > 0, finding->fault.move);
  mw_table_add (verify->table, finding->fault.message);
}

static void
check_answer (Verify *verify, const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);
  g_autoptr (GInputStream) input =
      g_str_equal (name, "-") ? g_unix_input_stream_new (STDIN_FILENO, FALSE) : NULL;
  g_autoptr (GArray) findings = input != NULL ? mw_checker_check (verify->checker, input)
                                              : mw_checker_check_file (verify->checker, file);

  for (guint i = 0; i < findings->len; i++)
    {
      const MwFinding *finding = &g_array_index (findings, MwFinding, i);

      if (verify->table != NULL)
        add_row (verify, name, finding);
      else
        write_json (verify, name, finding);
      verify->totals[finding->verdict]++;
      if (finding->verdict != MW_VERDICT_VALID)
        mw_call_raise_status (verify->call, MW_EXIT_NEGATIVE);
    }
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* Adds the files below @folder to @names. Hidden files are left out, and so are links to folders, which
 * could lead round in a circle. A folder that cannot be opened is listed, to be reported as unreadable. */
static void
list_folder (GPtrArray *names, const char *folder)
{
  g_autoptr (GPtrArray) pending = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  for (g_ptr_array_add (pending, g_strdup (folder)); pending->len > 0;)
    {
      g_autofree char *parent = g_ptr_array_steal_index (pending, pending->len - 1);
      g_autoptr (GDir) dir = g_dir_open (parent, 0, NULL);

      if (dir == NULL)
        g_ptr_array_add (found, g_strdup (parent));
      for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
        {
          g_autofree char *path = g_build_filename (parent, name, NULL);

          if (*name != '.' && g_file_test (path, G_FILE_TEST_IS_REGULAR))
            g_ptr_array_add (found, g_steal_pointer (&path));
          else if (*name != '.' && g_file_test (path, G_FILE_TEST_IS_DIR)
                   && !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
            g_ptr_array_add (pending, g_steal_pointer (&path));
        }
    }
  g_ptr_array_sort (found, compare_names);
  g_ptr_array_extend (names, found, NULL, NULL);
}

static GPtrArray *
list_answers (const MwCall *call, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 1; i < call->n_files; i++)
    {
      guint before = names->len;

      if (g_file_test (call->files[i], G_FILE_TEST_IS_DIR))
        list_folder (names, call->files[i]);
      else
        g_ptr_array_add (names, g_strdup (call->files[i]));
      if (names->len == before)
        {
          mw_fail (error, MW_ERROR_INVALID, _ ("there are no files in “%s”"), call->files[i]);
          return NULL;
        }
    }
  for (guint i = 0; i < names->len; i++)
    if (!mw_output_check_spares (call->output_path, names->pdata[i], error))
      return NULL;
  return g_steal_pointer (&names);
}

static gboolean
verify_all (MwCall *call, MwAnswerOptions *options, gboolean as_csv, GError **error)
{
  g_autoptr (MwInput) input = mw_input_load (call, call->files[0]);
  g_autoptr (GPtrArray) names = input != NULL && mw_input_check_solvable (call, input, options->as.algorithm)
                                    ? list_answers (call, error)
                                    : NULL;
  FILE *stream = names != NULL ? mw_console_get_output (call, error) : NULL;

  if (stream == NULL)
    return FALSE;

  g_autoptr (MwChecker) checker =
      mw_checker_new (mw_maze_file_get (input->file, 0), input->file->mazes->len, options, &call->progress);
  g_autoptr (MwTable) table =
      call->json
          ? NULL
          : mw_table_new ("lrlllrrrrl", "answer maze kind rule verdict moves shortest line move fault");
  Verify verify = { call, input, checker, stream, table };

  for (guint i = 0; i < names->len; i++)
    check_answer (&verify, names->pdata[i]);
  if (as_csv)
    mw_table_write_csv (table, stream);
  else if (table != NULL)
    {
      mw_table_write (table, stream);
      fprintf (stream, "\n%u valid, %u wrong, %u unanswered, %u unreadable\n",
               verify.totals[MW_VERDICT_VALID], verify.totals[MW_VERDICT_WRONG],
               verify.totals[MW_VERDICT_UNANSWERED], verify.totals[MW_VERDICT_UNREADABLE]);
    }
  return TRUE;
}

static gboolean
parse_facing (MwDirection *facing, const char *text, GError **error)
{
  *facing = mw_direction_parse (text);
  return (*facing != MW_N_DIRECTIONS && !mw_direction_is_diagonal (*facing))
         || mw_fail (error, MW_ERROR_INVALID, _ ("--facing takes N, E, S or W, not “%s”"), text);
}

static gboolean
parse_mark (gunichar *mark, const char *text, GError **error)
{
  *mark = g_utf8_validate (text, -1, NULL) && g_utf8_strlen (text, -1) == 1 ? g_utf8_get_char (text) : 0;
  return *mark != 0 || mw_fail (error, MW_ERROR_INVALID, _ ("--mark takes one character, not “%s”"), text);
}

static gboolean
run_command (MwCall *call, GError **error)
{
  MwAnswerOptions options = MW_ANSWER_OPTIONS;
  g_autofree char *kind = NULL;
  g_autofree char *as = NULL;
  g_autofree char *base_text = NULL;
  g_autofree char *facing = NULL;
  g_autofree char *mark = NULL;
  g_autofree char *no_path = NULL;
  gboolean as_csv = FALSE;
  MwCount base = 0;
  const GOptionEntry entries[] = {
    { "shortest", 0, 0, G_OPTION_ARG_NONE, &options.shortest, _ ("Demand a path of least cost") },
    { "as", 0, 0, G_OPTION_ARG_STRING, &as, _ ("Demand the walk or the path of this solver"), "ID" },
    { "kind", 0, 0, G_OPTION_ARG_STRING, &kind, _ ("frames, picture, cells, compass or turns"), "ID" },
    { "base", 0, 0, G_OPTION_ARG_STRING, &base_text, _ ("What the answers call the first row and column"),
      "0|1" },
    { "xy", 0, 0, G_OPTION_ARG_NONE, &options.xy, _ ("Cells give the column first") },
    { "facing", 0, 0, G_OPTION_ARG_STRING, &facing, _ ("The heading before the first turn"), "N|E|S|W" },
    { "mark", 0, 0, G_OPTION_ARG_FILENAME, &mark, _ ("The character that marks the path"), _ ("CHARACTER") },
    { "no-path", 0, 0, G_OPTION_ARG_FILENAME, &no_path, _ ("Another way to say that there is no path"),
      _ ("TEXT") },
    { "csv", 0, 0, G_OPTION_ARG_NONE, &as_csv, _ ("Print the table for a spreadsheet") },
    G_OPTION_ENTRY_NULL,
  };

  if (!mw_call_parse (call, entries, error) || (kind != NULL && !mw_kind_parse (&options.kind, kind, error))
      || (as != NULL && (call->run.algorithm = mw_solver_find (as, error)) == NULL)
      || (facing != NULL && !parse_facing (&options.facing, facing, error))
      || (mark != NULL && !parse_mark (&options.mark, mark, error))
      || !mw_parse_number ("--base", base_text, 0, 1, &base, error))
    return FALSE;
  if (as_csv && call->json)
    return mw_fail (error, MW_ERROR_INVALID, _ ("choose either --csv or --json"));

  g_autofree char *phrase = no_path != NULL ? g_utf8_make_valid (no_path, -1) : NULL;
  options.base = base_text != NULL ? (int) base : -1;
  options.no_path = phrase;
  options.as = call->run;
  options.maze = call->read.maze;
  return verify_all (call, &options, as_csv, error);
}

const MwCommand mw_command_verify = {
  .name = "verify",
  .operands = N_ ("MAZE ANSWER…"),
  .summary = N_ ("Check what other programs printed, and find the first fault"),
  .min_files = 2,
  .max_files = G_MAXUINT,
  .takes = MW_TAKES_READING | MW_TAKES_HEURISTIC | MW_TAKES_ORDER | MW_TAKES_JSON,
  .run = run_command,
};
