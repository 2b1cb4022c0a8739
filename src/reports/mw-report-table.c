#include "reports/mw-report-table.h"

#include <string.h>

#include "core/mw-text.h"

struct MwReportTable
{
  const char *alignments;
  gsize columns;
  GPtrArray *cells;
};

MwReportTable *
mw_report_table_new (const char *alignments, const char *headings)
{
  g_return_val_if_fail (alignments != NULL, NULL);

  MwReportTable *table = g_new (MwReportTable, 1);
  g_auto (GStrv) words = g_strsplit (headings, " ", -1);

  *table = (MwReportTable){ alignments, strlen (alignments), g_ptr_array_new_with_free_func (g_free) };
  for (char **word = words; *word != NULL; word++)
    mw_report_table_add (table, *word);
  return table;
}

void
mw_report_table_free (MwReportTable *table)
{
  g_return_if_fail (table != NULL);

  g_ptr_array_unref (table->cells);
  g_free (table);
}

void
mw_report_table_add (MwReportTable *table, const char *text)
{
  g_return_if_fail (table != NULL);

  g_ptr_array_add (table->cells, g_strdup (text != NULL ? text : ""));
}

void
mw_report_table_add_count (MwReportTable *table, gboolean is_known, guint64 count)
{
  g_return_if_fail (table != NULL);

  g_ptr_array_add (table->cells, is_known ? g_strdup_printf ("%" G_GUINT64_FORMAT, count) : g_strdup (""));
}

void
mw_report_table_write (const MwReportTable *table, FILE *stream)
{
  g_return_if_fail (table != NULL);

  g_autofree int *widths = g_new0 (int, table->columns);
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; i < table->cells->len; i++)
    {
      g_autofree char *shown = mw_text_escape (table->cells->pdata[i], MW_TEXT_FOR_SCREEN);

      widths[i % table->columns] = MAX (widths[i % table->columns], mw_text_get_width (shown));
    }

  for (guint i = 0; i < table->cells->len; i++)
    {
      gsize column = i % table->columns;
      gboolean is_last = column + 1 == table->columns;
      g_autofree char *shown = mw_text_escape (table->cells->pdata[i], MW_TEXT_FOR_SCREEN);
      const char *text = *shown == '\0' && !is_last ? "-" : shown;

      int spare = widths[column] - mw_text_get_width (text);
      int before = table->alignments[column] == 'r' ? spare : 0;
      g_string_append_printf (line, "%*s%s%*s  ", before, "", text, spare - before, "");
      if (is_last)
        {
          fprintf (stream, "%s\n", g_strchomp (line->str));
          g_string_truncate (line, 0);
        }
    }
}

void
mw_report_table_write_csv (const MwReportTable *table, FILE *stream)
{
  g_return_if_fail (table != NULL);

  for (guint i = 0; i < table->cells->len; i++)
    {
      g_autofree char *text = mw_text_escape (table->cells->pdata[i], MW_TEXT_FOR_FILE);
      g_autoptr (GString) field = g_string_new (text);
      char first = text[strspn (text, " '")];

      /* A spreadsheet would run such a field as a formula. One that has an apostrophe already gets another,
       * so that the two stay apart. */
      if (first != '\0' && strchr ("=+-@", first) != NULL)
        g_string_prepend_c (field, '\'');
      /* Some spreadsheets split at semicolons. */
      if (strpbrk (field->str, "\",;") != NULL)
        {
          g_string_replace (field, "\"", "\"\"", 0);
          g_string_append_c (g_string_prepend_c (field, '"'), '"');
        }
      fprintf (stream, "%s%c", field->str, (i + 1) % table->columns == 0 ? '\n' : ',');
    }
}
