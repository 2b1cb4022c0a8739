/* The pictures of one maze in an answer. Each is an echo of the maze, a frame, or a path. */
#pragma once

#include "answers/readings/mw-frames.h"
#include "answers/readings/mw-output-facts.h"

typedef struct
{
  MwKey *key;
  MwOutputFacts *facts;   /* which gets its answers */
  MwPrintedMaze *picture; /* the latest, or NULL */
  gboolean has_marks;     /* it is no echo */
  guint64 n_marked;       /* pictures that are no echo */
  MwFrames frames;
} MwGallery;

/* Borrows both. */
MwGallery mw_gallery_new (MwKey *key, MwOutputFacts *facts);
void mw_gallery_clear (MwGallery *gallery);

/* Reads the picture that comes next, which @match has found to be of this maze, or nearest to it. */
void mw_gallery_add (MwGallery *gallery, MwTranscript *transcript, const MwMatch *match, MwCalled called,
                     guint maze_number);

/* Makes a answer of the frames so far. */
void mw_gallery_end_frames (MwGallery *gallery);
