#include "cli/mw-judging.h"

#include "cli/mw-console.h"
#include "cli/mw-input.h"

void
mw_judging_warn_of_idle_options (const MwCall *call)
{
  g_return_if_fail (call != NULL);

  const MwAnswerOptions *options = &call->options.judging;
  const MwAlgorithm *solver = options->as.algorithm;
  MwAnswerKind kind = options->exact ? MW_KIND_CELLS : options->kind;
  gboolean is_any = kind == MW_KIND_UNKNOWN;
  const char *other_kind = _ ("it is for another kind of answer");
  MwCall tuned = *call;

  /* Mazewalk's own bfs has one order, but an answer can be held to any. */
  tuned.options.has_order &= solver != &mw_solver_bfs;
  /* Turns count without --as too, and --facing is also for reading an answer. */
  tuned.options.has_turn_cost &= solver != NULL;
  tuned.options.run.turning = MW_USUAL_TURNING;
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
