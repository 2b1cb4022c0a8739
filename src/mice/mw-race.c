#include "mice/mw-race.h"

#include <glib/gi18n.h>

#include "mice/mw-course.h"
#include "options/mw-assigning.h"

typedef struct
{
  const MwRace *race;
  MwKeep keep;
  MwResultTaker take;
  gpointer data;
} Running;

static void
clear_maze (gpointer data)
{
  MwRaceMaze *maze = data;

  g_free (maze->name);
  mw_maze_clear (&maze->course);
}

static void
free_result (gpointer result)
{
  g_clear_pointer (&result, mw_mouse_result_free);
}

static void
clear_racer (gpointer data)
{
  MwRacer *racer = data;

  g_free (racer->path);
  mw_typed_free (racer->typed);
  mw_options_clear (&racer->options);
  g_ptr_array_unref (racer->results);
}

/* A maze that no mouse can run in is reported and left out, and the others go on. */
static void
add_maze (const MwRace *race, const MwInput *input, guint index, const MwReporter *reporter)
{
  const MwMaze *maze = mw_maze_file_get (input->file, index);
  gboolean to_centre = race->options.mouse.goal_is_centre;
  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  g_autoptr (GError) error = NULL;
  MwRaceMaze added = { mw_input_name_maze (input, index), input, index };

  if (!mw_course_init (&added.course, maze, to_centre, &error))
    mw_diagnostics_abort (diagnostics, error);
  else if (!to_centre && (added.course.start != maze->start || !mw_maze_has_same_goals (&added.course, maze)))
    mw_diagnostics_warn (
        diagnostics, NULL, 0, "%s",
        _ ("a mouse goes from the bottom-left room to the centre, not between this maze's ends"));
  reporter->hear (added.name, diagnostics, TRUE, reporter->data);
  if (error == NULL)
    g_array_append_val (race->mazes, added);
  else
    clear_maze (&added);
}

static gboolean
add_racer (const MwRace *race, const char *path, const MwTyped *common, const MwAssignment *assignment,
           GError **error)
{
  g_autofree char *group = assignment != NULL ? mw_assignment_name_mouse (assignment, path) : NULL;

  g_array_append_vals (race->racers,
                       &(MwRacer){ g_strdup (path), mw_typed_copy (common),
                                   .results = g_ptr_array_new_with_free_func (free_result) },
                       1);

  MwRacer *racer = mw_race_get_racer (race, race->racers->len - 1);
  g_ptr_array_set_size (racer->results, (int) race->mazes->len);
  if ((group != NULL && !mw_assignment_fill_in (assignment, group, racer->typed, error))
      || !mw_options_read (&racer->options, racer->typed, error))
    return FALSE;
  racer->options.running.limits.hidden = g_strdupv ((GStrv) mw_typed_get_list (common, "mice"));
  return TRUE;
}

MwRace *
mw_race_new (const MwTyped *typed, const MwAssignment *assignment, const MwReporter *reporter, GError **error)
{
  g_return_val_if_fail (typed != NULL && reporter != NULL, NULL);

  g_autoptr (MwRace) race = g_new0 (MwRace, 1);

  race->mazes = g_array_new (FALSE, FALSE, sizeof (MwRaceMaze));
  race->racers = g_array_new (FALSE, FALSE, sizeof (MwRacer));
  g_array_set_clear_func (race->mazes, clear_maze);
  g_array_set_clear_func (race->racers, clear_racer);
  if (!mw_options_read (&race->options, typed, error)
      || (race->inputs = mw_inputs_load (mw_typed_get_list (typed, "mazes"), &race->options, reporter, error))
             == NULL)
    return NULL;
  for (guint i = 0; i < race->inputs->len; i++)
    {
      const MwInput *input = race->inputs->pdata[i];

      for (guint index = input->first; index < input->end; index++)
        add_maze (race, input, index, reporter);
    }
  for (const char *const *path = mw_typed_get_list (typed, "mice"); path != NULL && *path != NULL; path++)
    if (!add_racer (race, *path, typed, assignment, error))
      return NULL;
  return g_steal_pointer (&race);
}

void
mw_race_free (MwRace *race)
{
  g_return_if_fail (race != NULL);

  g_array_unref (race->racers);
  g_array_unref (race->mazes);
  g_clear_pointer (&race->inputs, g_ptr_array_unref);
  mw_options_clear (&race->options);
  g_free (race);
}

static gpointer
build (guint row, gpointer data, const MwProgress *progress, GError **error)
{
  const MwRacer *racer = mw_race_get_racer (((const Running *) data)->race, row);

  return mw_program_build_likeliest (racer->path, &racer->options.running, progress, error);
}

static gboolean
run (guint row, guint maze, gconstpointer program, gpointer data, const MwProgress *progress, GError **error)
{
  const Running *running = data;
  MwMouseSetup setup = { mw_race_get_racer (running->race, row)->options.mouse, running->keep };
  MwMouseResult *result =
      mw_mouse_run (program, &mw_race_get_maze (running->race, maze)->course, &setup, progress, error);

  return result != NULL && running->take (row, maze, result, running->data, error);
}

gboolean
mw_race_run (const MwRace *race, MwBatchPart part, MwKeep keep, MwResultTaker take, gpointer data,
             const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (race != NULL && take != NULL, FALSE);

  Running running = { race, keep, take, data };

  return mw_batch_run (&(MwBatch){ race->racers->len, race->mazes->len, part, build, run,
                                   (GDestroyNotify) mw_program_free, &running, .goes_by_column = TRUE },
                       progress, error);
}

gboolean
mw_race_has_finished (const MwRace *race, guint maze)
{
  g_return_val_if_fail (race != NULL && maze < race->mazes->len, FALSE);

  for (guint racer = 0; racer < race->racers->len; racer++)
    if (mw_race_get_result (race, racer, maze) == NULL)
      return FALSE;
  return TRUE;
}

int
mw_race_compare (const MwRace *race, guint maze)
{
  g_return_val_if_fail (race != NULL, 0);

  if (race->racers->len < 2 || !mw_race_has_finished (race, maze))
    return 0;
  return mw_mouse_figures_compare (&mw_race_get_result (race, 0, maze)->figures,
                                   &mw_race_get_result (race, 1, maze)->figures);
}

MwRaceTotal
mw_race_add_up (const MwRace *race, guint racer)
{
  g_return_val_if_fail (race != NULL && racer < race->racers->len, (MwRaceTotal){ 0 });

  MwRaceTotal total = { 0 };
  double ratios = 0;
  guint n_ratios = 0;

  for (guint maze = 0; maze < race->mazes->len; maze++)
    {
      if (!mw_race_has_finished (race, maze))
        continue;

      const MwMouseFigures *figures = &mw_race_get_result (race, racer, maze)->figures;
      double ratio = mw_mouse_figures_get_ratio (figures);
      total.n_mazes++;
      total.n_reached += figures->has_reached;
      total.n_misled += figures->is_misled;
      total.n_worse += mw_race_compare (race, maze) > 0;
      total.n_better += mw_race_compare (race, maze) < 0;
      total.rooms_moved += figures->rooms_moved;
      total.turns += figures->turns;
      total.collisions += figures->collisions;
      total.score += figures->score;
      ratios += ratio != MW_NO_FIGURE ? ratio : 0;
      n_ratios += ratio != MW_NO_FIGURE;
    }
  total.mean_score = total.n_mazes > 0 ? total.score / total.n_mazes : MW_NO_FIGURE;
  total.mean_ratio = n_ratios > 0 ? ratios / n_ratios : MW_NO_FIGURE;
  return total;
}
