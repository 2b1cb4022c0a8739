/* The lines of an answer, each with what it was taken for. */
#pragma once

#include "answers/readings/mw-answer.h"
#include "io/mw-line.h"

/* The text past this many bytes is left out. */
#define MW_MAX_LISTED (32 << 20)

typedef struct
{
  const char *text; /* safe to show */
  guint32 number;
  guint8 type;       /* an MwEventType */
  guint8 is_counted; /* its moves or marks were judged */
} MwListedLine;

typedef struct
{
  GArray *lines; /* of MwListedLine */
  GStringChunk *texts;
  gsize size;
} MwListing;

MwListing *mw_listing_new (void);
void mw_listing_free (MwListing *listing);

void mw_listing_add (MwListing *listing, const MwLine *line, MwEventType type);

/* Adds the lines of @words, which a program or its compiler has said beside the answer. */
void mw_listing_add_errors (MwListing *listing, const char *words);

/* The lines round the one with this @number, and the last ones, with their numbers. */
char *mw_listing_excerpt (const MwListing *listing, guint64 number);

/* Says that the lines of @answer were judged. */
void mw_listing_count (MwListing *listing, const MwAnswer *answer);

/* The place of the first line with this number or a higher one. */
guint mw_listing_find (const MwListing *listing, guint64 number);

/* "cell", "log" and so on: the same in every language. */
const char *mw_listed_line_get_label (const MwListedLine *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwListing, mw_listing_free)
