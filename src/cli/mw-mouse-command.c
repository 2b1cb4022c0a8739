#include "cli/mw-console.h"
#include "cli/mw-json.h"
#include "mice/mw-mouse.h"
#include "programs/mw-parallel.h"
#include "reports/mw-report-table.h"

typedef struct
{
  const MwInput *input;
  guint index;
  MwMaze maze;
  const MwProgram *program;
  MwMouse mouse;
} Trial;

static void
clear_trial (gpointer data)
{
  Trial *trial = data;

  mw_maze_clear (&trial->maze);
  mw_mouse_clear (&trial->mouse);
}

static void
add_trials (MwCall *call, GArray *trials, const MwInput *input, gboolean stops_at_goal)
{
  for (guint i = input->first; i < input->end; i++)
    {
      const MwMaze *maze = mw_maze_file_get (input->file, i);
      g_autofree char *name = mw_input_name_maze (input, i);
      g_autoptr (GError) error = NULL;
      Trial trial = { input, i, .mouse.stops_at_goal = stops_at_goal };

      if (!mw_mms_adapt_maze (&trial.maze, maze, &error))
        {
          mw_console_say (call, "%s: error: %s", name, error->message);
          mw_call_raise_status (call, MW_EXIT_TROUBLE);
          clear_trial (&trial);
          continue;
        }
      if (trial.maze.start != maze->start || !mw_maze_has_same_goals (&trial.maze, maze))
        mw_console_say (call,
                        _ ("%s: warning: a mouse goes from the bottom-left room to the centre, not between "
                           "this maze's ends"),
                        name);
      g_array_append_val (trials, trial);
    }
}

static gboolean
run_trial (guint index, gpointer trials, const MwProgress *progress, GError **error)
{
  Trial *trial = &g_array_index ((GArray *) trials, Trial, index);

  return mw_mouse_run (&trial->mouse, trial->program, &trial->maze, progress, error);
}

static void
write_json (const Trial *trial, FILE *stream)
{
  const MwMouse *mouse = &trial->mouse;
  const MwMms *mms = &mouse->mms;
  g_autoptr (JsonObject) object = json_object_new ();

  mw_json_set_text (object, "file", trial->input->name);
  mw_json_set_count (object, "maze", TRUE, trial->index + 1);
  json_object_set_boolean_member (object, "reached", mms->has_reached);
  mw_json_set_text (object, "ended", mw_mouse_get_ending_id (mouse));
  mw_json_set_count (object, "rooms_moved", TRUE, mms->rooms_moved);
  mw_json_set_count (object, "turns", TRUE, (MwCount) mms->score.total.turns);
  mw_json_set_count (object, "collisions", TRUE, mms->collisions);
  mw_json_set_count (object, "rooms_seen", TRUE, mms->rooms_seen);
  mw_json_set_count (object, "shortest", mouse->shortest != MW_NO_COUNT, mouse->shortest);
  json_object_set_double_member (object, "score", mw_score_get (&mms->score));
  mw_json_set_count (object, "commands", TRUE, mouse->n_commands);
  mw_json_set_text (object, "garbled", mouse->garbled);
  mw_json_write (stream, object);
}

/* A mouse that wanders for long can score more than one that never arrives, and is still the better. */
static int
compare_worst_first (gconstpointer a, gconstpointer b)
{
  const MwMms *first = &((const Trial *) a)->mouse.mms, *second = &((const Trial *) b)->mouse.mms;
  double difference = mw_score_get (&second->score) - mw_score_get (&first->score);

  return first->has_reached != second->has_reached ? first->has_reached - second->has_reached
                                                   : (difference > 0) - (difference < 0);
}

static void
write_table (GArray *trials, FILE *stream)
{
  g_autoptr (MwReportTable) table =
      mw_report_table_new ("lllrrrrrr", "file reached ended moved turns collisions seen shortest score");
  guint n_reached = 0;

  g_array_sort (trials, compare_worst_first);
  for (guint i = 0; i < trials->len; i++)
    {
      const Trial *trial = &g_array_index (trials, Trial, i);
      const MwMms *mms = &trial->mouse.mms;
      g_autofree char *name = mw_input_name_maze (trial->input, trial->index);
      char score[G_ASCII_DTOSTR_BUF_SIZE];

      mw_report_table_add (table, name);
      mw_report_table_add (table, mms->has_reached ? "yes" : "no");
      mw_report_table_add (table, mw_mouse_get_ending_id (&trial->mouse));
      mw_report_table_add_count (table, TRUE, mms->rooms_moved);
      mw_report_table_add_count (table, TRUE, (MwCount) mms->score.total.turns);
      mw_report_table_add_count (table, TRUE, mms->collisions);
      mw_report_table_add_count (table, TRUE, mms->rooms_seen);
      mw_report_table_add_count (table, trial->mouse.shortest != MW_NO_COUNT, trial->mouse.shortest);
      mw_report_table_add (table, g_ascii_formatd (score, sizeof score, "%.2f", mw_score_get (&mms->score)));
      n_reached += mms->has_reached;
    }
  mw_report_table_write (table, stream);
  fprintf (stream, "\n%u of %u reached\n", n_reached, trials->len);
}

static void
report (MwCall *call, const Trial *trial)
{
  const MwMouse *mouse = &trial->mouse;
  g_autofree char *name = mw_input_name_maze (trial->input, trial->index);

  if (mouse->garbled != NULL)
    mw_console_say (call, _ ("%s: warning: “%s” is no command, and got no reply"), name, mouse->garbled);
  if (mouse->trouble != NULL && (mouse->ending != MW_ENDING_CLOCK || mw_mouse_is_stuck (mouse)))
    mw_console_say (call, "%s: warning: %s", name, mouse->trouble);
  if (!mouse->mms.has_reached)
    mw_call_raise_status (call, MW_EXIT_NEGATIVE);
}

static gboolean
run_trials (MwCall *call, GArray *trials, const MwProgramOptions *options, GError **error)
{
  mw_console_catch_signals (call);

  FILE *stream = mw_console_open_output (call, error);
  g_autoptr (MwProgram) program =
      stream != NULL ? mw_program_build_likeliest (call->files[0], options, &call->progress, error) : NULL;

  if (program == NULL)
    return FALSE;
  if (program->failure != NULL)
    {
      g_auto (GStrv) lines = g_strsplit (program->words != NULL ? g_strchomp (program->words) : "", "\n", -1);

      for (char **line = lines; *line != NULL; line++)
        mw_console_say (call, "%s", *line);
      return mw_fail (error, MW_ERROR_INVALID, "%s: %s", call->files[0], program->failure);
    }
  for (guint i = 0; i < trials->len; i++)
    g_array_index (trials, Trial, i).program = program;
  if (!mw_parallel_run (run_trial, trials->len, trials, &call->progress, 0, 1, error))
    return FALSE;
  mw_console_clear (call);

  gboolean has_lingered = FALSE;
  for (guint i = 0; i < trials->len; i++)
    {
      const Trial *trial = &g_array_index (trials, Trial, i);

      report (call, trial);
      has_lingered |= trial->mouse.mms.has_reached && trial->mouse.ending == MW_ENDING_CLOCK;
      if (call->json)
        write_json (trial, stream);
    }
  if (has_lingered)
    mw_console_say (
        call, "%s",
        _ ("note: it ran on after the goal until its time was up; --until goal ends a run there"));
  if (!call->json)
    write_table (trials, stream);
  return TRUE;
}

static gboolean
run_command (MwCall *call, GError **error)
{
  g_autofree char *until = NULL;
  GOptionEntry entries[] = {
    { "until", 0, 0, G_OPTION_ARG_FILENAME, &until, _ ("End a run on the goal, or when the mouse exits"),
      "goal|exit" },
    G_OPTION_ENTRY_NULL,
  };

  if (!mw_call_parse (call, entries, error))
    return FALSE;
  if (until != NULL && !g_str_equal (until, "goal") && !g_str_equal (until, "exit"))
    return mw_fail (error, MW_ERROR_INVALID, _ ("--until takes goal or exit, not “%s”"), until);

  mw_console_warn_idle (call, call->options.read.has_rule, "--rule", _ ("a mouse moves as it does in mms"));

  MwReporter reporter = mw_input_get_reporter (call);
  g_autoptr (GPtrArray) names = mw_input_list_files (call, error);
  g_autoptr (GPtrArray) inputs =
      names != NULL && mw_limits_check_sandbox (&call->options.running.limits, error)
          ? mw_inputs_load (mw_typed_get_list (call->typed, "mazes"), &call->options, &reporter, error)
          : NULL;
  g_autoptr (GArray) trials = g_array_new (FALSE, FALSE, sizeof (Trial));

  g_array_set_clear_func (trials, clear_trial);
  for (guint i = 0; inputs != NULL && i < inputs->len; i++)
    add_trials (call, trials, inputs->pdata[i], g_strcmp0 (until, "goal") == 0);
  if (inputs != NULL && inputs->len == 0)
    return mw_fail (error, MW_ERROR_INVALID, _ ("there are no mazes to run on"));
  call->options.running.limits.hidden = g_strdupv ((char *[]){ call->files[0], NULL });
  return trials->len > 0 && run_trials (call, trials, &call->options.running, error);
}

const MwCommand mw_command_mouse = {
  .name = "mouse",
  .operands = N_ ("PROGRAM MAZE…"),
  .summary = N_ ("Run a micromouse that was written for the mms simulator"),
  .min_files = 2,
  .max_files = G_MAXUINT,
  .takes = MW_MOUSE_TAKES,
  .run = run_command,
};
