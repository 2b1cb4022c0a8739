#include "model/mw-quiz.h"

#include <glib/gi18n.h>

#include "core/mw-measure.h"
#include "search/mw-reason.h"

/* What was true of the cell that was named, before the step. */
typedef struct
{
  MwCell cell;
  MwCount step;
  MwMark mark;
  gboolean is_neighbour; /* one legal move from the current cell */
  gsize place;           /* in the queue or the open list, from 1; 0 if that is not known */
  MwCost priority;
} MwGuess;

struct _MwQuiz
{
  GObject parent_instance;
  gboolean is_on;
  guint n_asked;
  guint n_right;
  char *verdict; /* on the step that is shown, translated; or NULL */
  MwCell missed; /* the cell that was named for it, if that was wrong; else MW_NO_CELL */

  MwPlayer *player;
  MwGuess guess; /* its cell is MW_NO_CELL once it has been judged */
};

G_DEFINE_FINAL_TYPE (MwQuiz, mw_quiz, G_TYPE_OBJECT)

static void
mw_quiz_init (MwQuiz *self)
{
}

static void
finalize (GObject *object)
{
  g_free (MW_QUIZ (object)->verdict);
  G_OBJECT_CLASS (mw_quiz_parent_class)->finalize (object);
}

static gboolean
is_waiting (MwMark mark)
{
  return mark == MW_MARK_FRONTIER || mark == MW_MARK_FAR_FRONTIER;
}

/* The open list had no better cell than the one that was named, and only a tie decided. */
static gboolean
was_as_good (const MwGuess *guess, const MwRun *run)
{
  return run->options.algorithm->structure == MW_STRUCTURE_OPEN_LIST && guess->place > 0
         && guess->priority == run->g + run->h;
}

static char *
explain_search (const MwGuess *guess, const MwRun *run)
{
  MwTraits traits = run->options.algorithm->traits;
  gboolean has_queue = run->options.algorithm->structure == MW_STRUCTURE_QUEUE;

  if (guess->mark == MW_MARK_NONE)
    return g_strdup (has_queue ? _ ("It was not in the queue yet.") : _ ("It was not in the open list yet."));
  /* Where turns count, a cell that has been visited may still wait with another heading. */
  if (!is_waiting (guess->mark) && guess->place == 0)
    return g_strdup (_ ("It had been visited already."));
  if (guess->place == 0)
    return g_strdup (_ ("Many cells were ahead of it."));
  if (has_queue)
    return g_strdup_printf (ngettext ("%llu cell was ahead of it in the queue.",
                                      "%llu cells were ahead of it in the queue.", guess->place - 1),
                            (MwCount) guess->place - 1);

  g_autofree char *own = mw_measure_cost_to_string (&run->maze, guess->priority);
  g_autofree char *lowest = mw_measure_cost_to_string (&run->maze, run->g + run->h);
  const char *letter = !(traits & MW_TRAIT_USES_H) ? "g" : traits & MW_TRAIT_USES_G ? "f" : "h";
  return g_strdup_printf (_ ("Its %s was %s, and the lowest was %s."), letter, own, lowest);
}

/* Why the cell that was named did not come next. The reason for the step says why another did. */
static char *
explain (const MwGuess *guess, const MwRun *run)
{
  MwStructure structure = run->options.algorithm->structure;

  if (!mw_grid_is_open (run->maze.grid, guess->cell))
    return g_strdup (_ ("It is a wall."));
  if (structure == MW_STRUCTURE_QUEUE || structure == MW_STRUCTURE_OPEN_LIST)
    return explain_search (guess, run);
  if (run->heading == MW_N_DIRECTIONS)
    return g_strdup (_ ("A dead end is filled to its mouth, and then the next is sought, row by row."));
  if (!guess->is_neighbour)
    return g_strdup (_ ("It was not one move away."));
  if (run->facing != MW_N_DIRECTIONS)
    return g_strdup (_ ("It was open, but the hand stays on the wall."));
  if (guess->mark != MW_MARK_NONE)
    return g_strdup (_ ("It had been visited already."));
  return g_strdup (_ ("It was open, but another move comes first."));
}

static void
judge (MwQuiz *self, const MwRun *run)
{
  const MwGuess *guess = &self->guess;

  self->n_asked++;
  if (guess->cell == run->current || was_as_good (guess, run))
    {
      self->n_right++;
      self->verdict = g_strdup (guess->cell == run->current
                                    ? _ ("Right!")
                                    : _ ("Just as good: it was tied with the cell that the solver took."));
      return;
    }

  g_autofree char *position = mw_describe_position (&run->maze, guess->cell);
  g_autofree char *reason = explain (guess, run);
  self->verdict = g_strdup_printf (_ ("Not %s. %s"), position, reason);
  self->missed = guess->cell;
}

static void
forget_verdict (MwQuiz *self)
{
  g_clear_pointer (&self->verdict, g_free);
  self->missed = MW_NO_CELL;
}

/* In a large maze the step is taken in the background, so a guess is judged when it has arrived. */
static void
on_stepped (MwQuiz *self)
{
  const MwRun *run = mw_player_get_run (self->player, 0);

  if (mw_player_is_playing (self->player))
    g_object_set (self, "is-on", FALSE, NULL);
  if (!self->is_on)
    return;
  if (mw_player_get_step (self->player) != self->guess.step + 1)
    {
      forget_verdict (self);
      self->guess.cell = MW_NO_CELL;
    }
  else if (self->guess.cell != MW_NO_CELL && run != NULL
           && run->tally.steps == mw_player_get_step (self->player))
    {
      judge (self, run);
      self->guess.cell = MW_NO_CELL;
    }
  g_signal_emit_by_name (self, "changed");
}

static void
start_afresh (MwQuiz *self)
{
  forget_verdict (self);
  self->guess = (MwGuess){ 0 };
  self->n_asked = self->n_right = 0;
}

static void
notify (GObject *object, GParamSpec *property)
{
  MwQuiz *self = MW_QUIZ (object);

  start_afresh (self);
  if (self->is_on)
    mw_player_seek (self->player, mw_player_is_at_end (self->player) ? 0 : mw_player_get_step (self->player));
  g_signal_emit_by_name (self, "changed");
}

static void
mw_quiz_class_init (MwQuizClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  G_OBJECT_CLASS (class)->notify = notify;
  mw_class_add_property (class, MwQuiz, player, "player", MW_TYPE_PLAYER);
  mw_class_add_property (class, MwQuiz, is_on, "is-on", G_TYPE_BOOLEAN);
  mw_class_listen (class, "player", "loaded", start_afresh);
  mw_class_listen (class, "player", "stepped", on_stepped);
  mw_class_add_signal (class, "changed");
}

gboolean
mw_quiz_is_on (MwQuiz *self)
{
  g_return_val_if_fail (MW_IS_QUIZ (self), FALSE);

  return self->is_on;
}

MwCell
mw_quiz_get_missed (MwQuiz *self)
{
  g_return_val_if_fail (MW_IS_QUIZ (self), MW_NO_CELL);

  return self->missed;
}

char *
mw_quiz_describe (MwQuiz *self)
{
  g_return_val_if_fail (MW_IS_QUIZ (self), NULL);

  const char *question = mw_player_is_at_end (self->player)
                             ? _ ("The run has ended.")
                             : _ ("Which cell comes next? Click it, or use the arrow keys and Enter.");
  g_autofree char *score = g_strdup_printf (_ ("%u of %u right"), self->n_right, self->n_asked);

  return g_strjoin (" · ", self->verdict != NULL ? self->verdict : question, self->n_asked > 0 ? score : NULL,
                    NULL);
}

gboolean
mw_quiz_is_asking (MwQuiz *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const MwRun *run = mw_player_get_run (self->player, 0);

  return self->is_on && run != NULL && !mw_run_is_over (run) && !mw_player_is_seeking (self->player);
}

void
mw_quiz_guess (MwQuiz *self, MwCell cell)
{
  g_return_if_fail (mw_quiz_is_asking (self) && cell != MW_NO_CELL);

  const MwRun *run = mw_player_get_run (self->player, 0);
  /* Dead-end filling begins to walk at the start, wherever it filled last. */
  MwCell from = run->path_end != MW_NO_CELL && run->heading == MW_N_DIRECTIONS ? run->path_end : run->current;
  MwEntry entry = { 0 };

  forget_verdict (self);
  self->guess = (MwGuess){ cell, run->tally.steps, mw_run_get_mark (run, cell) };
  self->guess.place = mw_run_find_entry (run, cell, MW_N_DIRECTIONS, MW_FEW_ENTRIES, &entry);
  self->guess.priority = entry.g + entry.h;
  self->guess.is_neighbour = mw_maze_find_move (&run->maze, from, cell) != MW_N_DIRECTIONS;
  mw_player_step (self->player, 1);
}
