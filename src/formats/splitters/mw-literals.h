/* Finding what is written out in source code or JSON: lists of cells, strings of them, and named values. The
 * program is not run. */
#pragma once

#include "formats/splitters/mw-table.h"

#define MW_MAX_NESTING 64

/* A list or a string that could be a row. */
typedef struct
{
  MwLine text; /* between its brackets or quotes */
  int length;  /* in cells */
  gboolean is_string;
  gboolean is_nested; /* straight inside another bracket of its kind */
  guint gap;          /* the words and signs since the one before */
  const char *parent; /* the nearest bracket that holds other rows too, or NULL */
  const char *name;   /* or NULL */
} MwLiteral;

typedef struct
{
  GArray *rows;        /* of MwLiteral, in the order of the text */
  GArray *facts;       /* of MwFact */
  GArray *broken;      /* of MwLine: what could be a row whose brackets or quotes are wrong */
  GPtrArray *names;    /* of the lists that have lists or objects in them */
  guint n_outermost;   /* the brackets that are in no other */
  const char *trouble; /* a limit that the text is past, translated; or NULL */
} MwLiterals;

/* @code is the whole text, which all that is found borrows. */
MwLiterals mw_literals_find (const MwLine *code);
void mw_literals_clear (MwLiterals *found);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwLiterals, mw_literals_clear)
