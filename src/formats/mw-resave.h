/* Saving mazes over the file that they came from, so that its characters, spacing and comments stay. */
#pragma once

#include "formats/mw-loading.h"

typedef struct
{
  GBytes *bytes;          /* the file with just the edited cells changed; NULL if it must be written anew */
  const MwFormat *format; /* that those bytes are read as */
  const char *loss;       /* what saving would lose, translated; or NULL */
  MwReadOptions options;  /* with which those bytes are read as the mazes */
} MwResave;

/* Works out how to save @mazes over @original, which is a file of @format that was read with @options. */
gboolean mw_resave_plan (MwResave *resave, GBytes *original, const MwFormat *format,
                         const MwReadOptions *options, const MwMaze *mazes, guint count,
                         const MwProgress *progress, GError **error);
void mw_resave_clear (MwResave *resave);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwResave, mw_resave_clear)
