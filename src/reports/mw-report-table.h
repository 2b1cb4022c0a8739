/* A table of text, printed in columns or as CSV. */
#pragma once

#include <glib.h>
#include <stdio.h>

typedef struct MwReportTable MwReportTable;

/* @alignments has an `l` or an `r` for each column, and is borrowed. @headings has a word for each. */
MwReportTable *mw_report_table_new (const char *alignments, const char *headings);
void mw_report_table_free (MwReportTable *table);

/* Each fills the next cell, row by row. A count that is not known leaves its cell empty. */
void mw_report_table_add (MwReportTable *table, const char *text);
void mw_report_table_add_count (MwReportTable *table, gboolean is_known, guint64 count);

void mw_report_table_write (const MwReportTable *table, FILE *stream);
void mw_report_table_write_csv (const MwReportTable *table, FILE *stream);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwReportTable, mw_report_table_free)
