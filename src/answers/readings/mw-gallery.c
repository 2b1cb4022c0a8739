#include "answers/readings/mw-gallery.h"

#include "answers/readings/mw-marked-path.h"

MwGallery
mw_gallery_new (MwKey *key, MwOutputFacts *facts)
{
  return (MwGallery){ key, facts, .frames.walk = mw_walk_new (key, MW_KIND_FRAMES) };
}

void
mw_gallery_clear (MwGallery *gallery)
{
  g_clear_pointer (&gallery->picture, mw_printed_maze_free);
  mw_walk_clear (&gallery->frames.walk);
}

static void
keep_picture (MwGallery *gallery, MwAnswer answer, MwCalled called, guint64 line, int spacing)
{
  answer.called = called;
  answer.prose_line = gallery->facts->prose_line;
  answer.first_line = line;
  answer.last_line = line + (guint64) (gallery->key->maze.grid->rows - 1) * spacing;
  mw_output_facts_add_answer (gallery->facts, answer);
}

static void
follow_picture (MwGallery *gallery, MwCalled called)
{
  const MwPrintedMaze *picture = gallery->picture;

  keep_picture (gallery, mw_marked_path_follow (gallery->key, picture), called, picture->line,
                picture->match.spacing);
}

static void
refuse_walls (MwGallery *gallery, guint64 line, const MwMatch *match, MwCalled called, guint maze_number)
{
  const MwGrid *grid = gallery->key->maze.grid;
  MwPosition at = match->first_difference;
  MwFault place = { .line = line + (guint64) at.row * match->spacing,
                    .cell = mw_grid_cell (grid, at.row, at.column) };
  gboolean is_foreign = match->differences > mw_match_get_slack (grid) && !match->hides_walls;
  MwAnswer answer = { { .kind = MW_KIND_PICTURE, .moves = MW_NO_COUNT },
                      .shape = is_foreign ? MW_ANSWER_IS_FOREIGN : MW_ANSWER_IS_ROUTE };
  MwWalk *walk = &gallery->frames.walk;
  int base = MAX (gallery->key->options->base, 0);

  /* In frames, this is a move into a wall. */
  if (gallery->frames.count > 0 && !mw_walk_has_arrived (walk)
      && (!mw_walk_begin (walk) || (match->differences == 1 && !mw_grid_is_open (grid, place.cell))))
    {
      gallery->frames.count++;
      walk->line = line;
      mw_walk_go_to (walk, (MwPlace){ at.row, at.column });
      return;
    }
  mw_finding_fail (
      &answer.finding, MW_VERDICT_WRONG, place,
      mw_grid_is_open (grid, place.cell)
          ? _ ("this picture matches no maze; the nearest is maze %u, which is open at row %d, column %d")
          : _ ("this picture matches no maze; the nearest is maze %u, which has a wall at row %d, column %d"),
      maze_number, at.row + base, at.column + base);
  answer.finding.numbering.first = base;
  answer.fits_other_maze = answer.finding.shows_other_maze = is_foreign;
  if (match->is_transposed)
    answer.shape = MW_ANSWER_IS_TRANSPOSED;
  else if (is_foreign)
    mw_finding_add_hint (&answer.finding, _ ("it is the answer to a different maze"));
  else if (!mw_grid_is_open (grid, place.cell))
    {
      mw_finding_add_hint (&answer.finding, _ ("a mark there goes through that wall"));
      answer.is_whole =
          place.cell != gallery->key->maze.start && !mw_maze_is_goal (&gallery->key->maze, place.cell);
    }
  keep_picture (gallery, answer, called, line, match->spacing);
  gallery->n_marked++;
}

static void
reset_frames (MwGallery *gallery)
{
  mw_walk_clear (&gallery->frames.walk);
  gallery->frames = (MwFrames){ mw_walk_new (gallery->key, MW_KIND_FRAMES) };
}

/* Whether the last of the frames, which came to @walked, must be judged as a picture too. */
static gboolean
has_last_word (const MwGallery *gallery, const MwAnswer *walked, gboolean is_redrawn, gboolean is_trail)
{
  MwAnswer drawn = mw_marked_path_follow (gallery->key, gallery->picture);
  gboolean is_right = mw_answer_is_valid (&drawn);

  mw_finding_clear (&drawn.finding);
  if (is_redrawn)
    return TRUE;
  /* A program may not draw every step, and then its trail at the end is all that there is to judge. */
  if (!mw_answer_is_valid (walked))
    return is_right && !walked->departs && !walked->finding.is_too_long;
  /* Right moves do not make up for a gap in the path that they leave. */
  return drawn.falls_short && !is_trail && mw_printed_maze_count_marks (gallery->picture, FALSE) > 1;
}

void
mw_gallery_end_frames (MwGallery *gallery)
{
  MwFrames *frames = &gallery->frames;
  gboolean may_be_picture = gallery->key->options->kind != MW_KIND_FRAMES && gallery->has_marks;
  gboolean is_picture = may_be_picture && frames->count == 1;

  if (frames->count > 1 || (frames->count == 1 && gallery->has_marks && !may_be_picture))
    {
      /* The whole trail, in whatever mark, says nothing new. */
      gboolean is_trail = may_be_picture && mw_frames_end_in_trail (frames, gallery->picture);
      gboolean is_redrawn = frames->is_redrawn && !(is_trail && mw_walk_has_arrived (&frames->walk));
      MwAnswer answer = mw_frames_end (frames, gallery->picture);

      is_picture = may_be_picture && has_last_word (gallery, &answer, is_redrawn, is_trail);
      if (is_picture && !mw_answer_is_valid (&answer) && !answer.meets_wall && !answer.departs)
        {
          answer.called = MW_CALLED_SEARCH;
          answer.shape = MW_ANSWER_IS_SEARCH;
          answer.is_whole = FALSE;
        }
      mw_output_facts_add_answer (gallery->facts, answer);
    }
  if (is_picture)
    follow_picture (gallery, MW_CALLED_NOTHING);
  reset_frames (gallery);
}

/* Sorts the picture that has just been read: an echo, a frame, or a path. */
static void
take_picture (MwGallery *gallery, MwCalled called)
{
  const MwPrintedMaze *picture = gallery->picture;
  MwFrames *frames = &gallery->frames;
  MwAnswerKind kind = gallery->key->options->kind;
  MwCell start = gallery->key->maze.start;
  gboolean is_start_marked =
      mw_printed_maze_is_marked (picture, start) && !mw_printed_maze_has_label (picture, start);
  /* What is called the path is no echo, even if nothing but its ends is marked. */
  gboolean has_marks = mw_printed_maze_has_marks (picture)
                       || (called == MW_CALLED_PATH && is_start_marked
                           && mw_printed_maze_count (picture, mw_printed_maze_get (picture, start)) > 1);
  /* A picture with marks only on or beside the start may be the first of many. */
  gboolean is_first_frame = kind != MW_KIND_PICTURE && (has_marks || is_start_marked)
                            && mw_printed_maze_count_marks (picture, TRUE) == 0;
  gboolean was_echo = frames->count == 1 && !gallery->has_marks;

  gallery->has_marks = FALSE;
  if ((is_first_frame && mw_walk_has_arrived (&frames->walk) && frames->walk.number > 2)
      || (was_echo && has_marks && !is_first_frame && kind != MW_KIND_FRAMES
          && mw_printed_maze_count_marks (picture, FALSE) > 1))
    mw_gallery_end_frames (gallery);
  gallery->has_marks = has_marks;
  gallery->n_marked += has_marks;
  if (is_first_frame || (kind == MW_KIND_FRAMES && has_marks)
      || (frames->count > 0 && (has_marks || !was_echo)))
    mw_frames_add (frames, picture);
  else if (has_marks)
    follow_picture (gallery, called);
}

void
mw_gallery_add (MwGallery *gallery, MwTranscript *transcript, const MwMatch *match, MwCalled called,
                guint maze_number)
{
  MwAnswerKind kind = gallery->key->options->kind;
  guint64 line = mw_transcript_peek (transcript, 0)->line.number;

  if (kind > MW_KIND_PICTURE)
    return;
  if (match->differences > 0)
    {
      refuse_walls (gallery, line, match, called, maze_number);
      return;
    }

  /* An echo may have another floor than the answer. */
  if (gallery->picture == NULL)
    gallery->picture = mw_printed_maze_new (gallery->key);
  else if (gallery->n_marked == 0 || gallery->frames.count == 0)
    gallery->picture->floor = 0;

  MwPrintedMaze *picture = gallery->picture;
  if (picture == NULL || !mw_printed_maze_read (picture, transcript, match))
    {
      MwAnswer answer = { { .kind = MW_KIND_PICTURE, .moves = MW_NO_COUNT } };

      mw_finding_abort (&answer.finding, NULL);
      keep_picture (gallery, answer, MW_CALLED_PATH, line, match->spacing);
      g_clear_pointer (&gallery->picture, mw_printed_maze_free);
      gallery->has_marks = FALSE;
      return;
    }
  /* Where all open cells are on the path, its matrix is the maze again. */
  if (called == MW_CALLED_PATH && match->wall == '0' && picture->floor == '1' && picture->n_kinds == 1)
    picture->floor = '0';
  gallery->facts->has_echo = TRUE;
  take_picture (gallery, called);
}
