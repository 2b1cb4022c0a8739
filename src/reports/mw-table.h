/* A table of text, printed in columns or as CSV. */
#pragma once

#include <glib.h>
#include <stdio.h>

typedef struct MwTable MwTable;

/* @alignments has an `l` or an `r` for each column, and is borrowed. @headings has a word for each. */
MwTable *mw_table_new (const char *alignments, const char *headings);
void mw_table_free (MwTable *table);

/* Each fills the next cell, row by row. A count that is not known leaves its cell empty. */
void mw_table_add (MwTable *table, const char *text);
void mw_table_add_count (MwTable *table, gboolean is_known, guint64 count);

void mw_table_write (const MwTable *table, FILE *stream);
void mw_table_write_csv (const MwTable *table, FILE *stream);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTable, mw_table_free)
