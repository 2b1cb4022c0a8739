/* The first stage: the lines of an answer as a terminal would have shown them, with room to look ahead. */
#pragma once

#include "io/mw-source.h"

/* 0 is the terminal's own colour. Other numbers only tell colours apart. */
typedef guint8 MwHue;

/* Set in a hue that shows on a space. */
#define MW_HUE_BACKGROUND 0x80

typedef struct
{
  MwLine line;       /* terminated */
  const MwHue *hues; /* one for each byte; NULL if all are 0 */
} MwShownLine;

typedef struct MwTranscript MwTranscript;

/* Borrows @source. */
MwTranscript *mw_transcript_new (MwSource *source);
void mw_transcript_free (MwTranscript *transcript);

/* The line that has @ahead others before it, or NULL past the end. It is valid until it is dropped. */
const MwShownLine *mw_transcript_peek (MwTranscript *transcript, guint ahead);

/* Moves on by @count lines, which must have been peeked at. */
void mw_transcript_drop (MwTranscript *transcript, guint count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTranscript, mw_transcript_free)
