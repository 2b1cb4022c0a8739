#include "cli/mw-judging.h"

#include "cli/mw-console.h"
#include "cli/mw-input.h"

static gboolean
parse_mark (gunichar *mark, const char *text, GError **error)
{
  *mark = g_utf8_validate (text, -1, NULL) && g_utf8_strlen (text, -1) == 1 ? g_utf8_get_char (text) : 0;
  return *mark != 0 || mw_fail (error, MW_ERROR_INVALID, _ ("--mark takes one character, not “%s”"), text);
}

static void
make_valid (GStrv texts)
{
  for (; texts != NULL && *texts != NULL; texts++)
    {
      g_autofree char *bytes = *texts;

      *texts = g_utf8_make_valid (bytes, -1);
    }
}

static void
warn_of_idle_options (const MwCall *call, const MwAnswerOptions *options)
{
  const MwAlgorithm *solver = options->as.algorithm;
  MwKind kind = options->exact ? MW_KIND_CELLS : options->kind;
  gboolean is_any = kind == MW_KIND_UNKNOWN;
  const char *other_kind = _ ("it is for another kind of answer");
  MwCall tuned = *call;

  /* Mazewalk's own bfs has one order, but an answer can be held to any. */
  tuned.has_order &= solver != &mw_solver_bfs;
  /* Turns count without --as too, and --facing is also for reading an answer. */
  tuned.has_turn_cost &= solver != NULL;
  tuned.run.turning = MW_USUAL_TURNING;
  mw_input_warn_of_idle_tuning (&tuned, &options->as, 1);
  mw_console_warn_idle (call, options->path_only && (solver == NULL || !(solver->traits & MW_TRAIT_WALKS)),
                        "--path-only", _ ("it is for --as with a solver that walks"));
  mw_console_warn_idle (call, options->xy && !is_any && kind != MW_KIND_CELLS, "--xy", other_kind);
  mw_console_warn_idle (call,
                        options->facing != MW_N_DIRECTIONS && !is_any && kind != MW_KIND_TURNS
                            && !mw_answer_options_get_turning (options).counts,
                        "--facing", other_kind);
  mw_console_warn_idle (call, options->mark != 0 && kind > MW_KIND_PICTURE, "--mark", other_kind);
  mw_console_warn_idle (call, options->exact && options->no_path != NULL, "--no-path",
                        _ ("--exact allows no other words"));
  mw_console_warn_idle (call, options->exact && options->ignored != NULL, "--ignore",
                        _ ("--exact allows no other words"));
}

gboolean
mw_judging_parse (MwCall *call, const GOptionEntry *entries, MwAnswerOptions *options, gboolean *as_csv,
                  GError **error)
{
  g_return_val_if_fail (call != NULL && entries != NULL, FALSE);

  g_autofree char *kind = NULL;
  g_autofree char *as = NULL;
  g_autofree char *base_text = NULL;
  g_autofree char *mark = NULL;
  MwCount base = 0;
  const GOptionEntry own[] = {
    { "shortest", 0, 0, G_OPTION_ARG_NONE, &options->shortest, _ ("Demand a path of least cost") },
    { "as", 0, 0, G_OPTION_ARG_STRING, &as, _ ("Demand the walk or the path of this solver"), "ID" },
    { "path-only", 0, 0, G_OPTION_ARG_NONE, &options->path_only,
      _ ("With --as, accept the path without the dead ends") },
    { "exact", 0, 0, G_OPTION_ARG_NONE, &options->exact, _ ("Accept only the strict format") },
    { "kind", 0, 0, G_OPTION_ARG_STRING, &kind, _ ("frames, picture, cells, compass or turns"), "ID" },
    { "base", 0, 0, G_OPTION_ARG_STRING, &base_text, _ ("What the answers call the first row and column"),
      "0|1" },
    { "xy", 0, 0, G_OPTION_ARG_NONE, &options->xy, _ ("Cells give the column first") },
    { "omits-goal", 0, 0, G_OPTION_ARG_NONE, &options->omits_goal,
      _ ("Accept a route that ends one move before the goal") },
    { "mark", 0, 0, G_OPTION_ARG_FILENAME, &mark, _ ("The character that marks the path"), _ ("CHARACTER") },
    { "no-path", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->no_path,
      _ ("Another way to say that there is no path"), _ ("TEXT") },
    { "ignore", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->ignored,
      _ ("Pass over the lines with this text"), _ ("TEXT") },
    { "csv", 0, 0, G_OPTION_ARG_NONE, as_csv, _ ("Print the table for a spreadsheet") },
    G_OPTION_ENTRY_NULL,
  };

  *options = MW_ANSWER_OPTIONS;
  if (!mw_call_parse_both (call, entries, own, error)
      || (kind != NULL && !mw_kind_parse (&options->kind, kind, error))
      || (as != NULL && (call->run.algorithm = mw_solver_find (as, error)) == NULL)
      || (mark != NULL && !parse_mark (&options->mark, mark, error))
      || !mw_parse_number ("--base", base_text, 0, 1, &base, error))
    return FALSE;
  make_valid (options->no_path);
  make_valid (options->ignored);
  options->base = base_text != NULL ? (int) base : -1;
  options->as = call->run;
  options->facing = call->run.turning.facing;
  options->has_turn_cost = call->has_turn_cost;
  if (mw_direction_is_diagonal (options->facing) && !mw_answer_options_get_turning (options).counts)
    return mw_fail (error, MW_ERROR_INVALID, _ ("--facing takes N, E, S or W, not “%s”"),
                    mw_direction_get_id (options->facing));
  options->has_order = call->has_order;
  options->maze = call->read.maze;
  if (call->student == NULL)
    warn_of_idle_options (call, options);
  return !(*as_csv && call->json) || mw_fail (error, MW_ERROR_INVALID, _ ("choose either --csv or --json"));
}

void
mw_judging_set_json (JsonObject *object, const char *answer, const MwMaze *maze, const MwFinding *finding)
{
  g_return_if_fail (maze != NULL && finding != NULL);

  MwMaze judged = mw_finding_get_maze (finding, maze);

  mw_json_set_text (object, "answer", answer);
  mw_json_set_count (object, "maze", TRUE, finding->maze + 1);
  mw_json_set_text (object, "kind", mw_kind_get_id (finding->kind));
  mw_json_set_text (object, "rule", mw_rule_get_id (maze->rule));
  mw_json_set_text (object, "verdict", mw_verdict_get_id (finding->verdict));
  mw_json_set_count (object, "moves", finding->moves != MW_NO_COUNT, finding->moves);
  mw_json_set_count (object, "shortest", finding->shortest != MW_NO_COUNT, finding->shortest);
  if (mw_maze_has_costs (&judged))
    {
      mw_json_set_cost (object, "cost", finding->moves != MW_NO_COUNT, mw_scale_for_maze (&judged),
                        finding->cost);
      mw_json_set_cost (object, "least_cost", finding->shortest != MW_NO_COUNT, mw_scale_for_maze (&judged),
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
}
