#include "render/mw-feedback.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "answers/mw-replay.h"
#include "core/mw-text.h"
#include "render/mw-image.h"

#define INDEX "index"
#define LONGEST_FILE_NAME 200
#define PICTURE_SIDE 640
#define LARGEST_CELL 32
#define MOST_PICTURED 4000

/* The policy lets nothing run and nothing load, whatever a page may come to hold. */
static const char head[] =
    "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src "
    "'unsafe-inline'\">\n"
    "<meta name=\"viewport\" content=\"width=device-width\">\n<style>\n"
    ":root { color-scheme: light dark; font-family: sans-serif; line-height: 1.4 }\n"
    "body { margin: 2em auto; padding: 0 1em; max-width: 64em }\n"
    "table { border-collapse: collapse }\n"
    "th, td { padding: 0.35em 0.8em; border-bottom: 1px solid #8885; text-align: start; vertical-align: top "
    "}\n"
    ".good, .bad { white-space: nowrap }\n.good { background: #2a52 }\n.bad { background: #e342 }\n"
    "pre { padding: 0.8em; overflow-x: auto; background: #8882 }\nimg { max-width: 100% }\n</style>\n";

/* Appends @format, in which each %s is someone's text and stays text. */
G_GNUC_PRINTF (2, 3)
static void
add (GString *page, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *markup = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  g_string_append (page, markup);
}

static void
add_name (GString *page, const char *before, const char *name, const char *after)
{
  g_autofree char *shown = mw_text_escape (name, MW_TEXT_FOR_SCREEN);

  add (g_string_append (page, before), "%s", shown);
  g_string_append (page, after);
}

static GString *
begin_page (const char *title)
{
  GString *page = g_string_new (head);

  add_name (page, "<title>", title, "</title>\n");
  add_name (page, "<h1>", title, "</h1>\n");
  return page;
}

static void
add_verdict (GString *page, const MwFinding *finding)
{
  add (page, "<td class=\"%s\">%s</td>", finding->verdict == MW_VERDICT_VALID ? "good" : "bad",
       mw_verdict_get_id (finding->verdict));
}

/* A maze that is too large for a picture goes without. */
static void
add_picture (GString *page, const MwMaze *maze, const MwFinding *finding)
{
  int side = MAX (maze->grid->rows, maze->grid->columns);
  MwPicture picture = MW_PICTURE;
  g_autofree char *bytes = NULL;
  gsize size = 0;
  FILE *stream = side <= MOST_PICTURED ? open_memstream (&bytes, &size) : NULL;

  if (stream == NULL)
    return;
  picture.runs[0] = MW_RUN_OPTIONS (&mw_replay);
  picture.runs[0].script = finding->script;
  picture.n_runs = finding->script != NULL;
  picture.fault = finding->fault.cell;
  picture.cell_size = CLAMP (PICTURE_SIDE / side, 1, LARGEST_CELL);
  picture.look.thin_walls = maze->has_rooms && picture.cell_size >= 3 && mw_grid_fits_rooms (maze->grid);

  gboolean is_drawn = mw_image_write (stream, maze, 1, &picture, NULL, NULL);
  if (fclose (stream) != 0 || !is_drawn)
    return;

  g_autofree char *encoded = g_base64_encode ((const guchar *) bytes, size);
  add (page, "<p><img alt=\"%s\" src=\"data:image/png;base64,%s\"></p>\n",
       _ ("The maze, with the route as far as its fault"), encoded);
}

static GString *
make_student_page (const MwClass *class, const MwStudent *student, const GArray *columns)
{
  GString *page = begin_page (student->name);
  const MwColumn *first_fault = NULL;
  g_autofree char *total =
      g_strdup_printf (_ ("%u of %u right"), mw_class_count_valid (class, student), columns->len);

  add (page, "<p>%s</p>\n<table>\n", total);
  for (guint i = 0; i < columns->len; i++)
    {
      const MwColumn *column = &g_array_index (columns, MwColumn, i);
      const MwFinding *finding = mw_column_get_finding (column, student);
      g_autofree char *sentence = mw_finding_describe (finding);

      add_name (page, "<tr><th>", column->name, "</th>");
      add_verdict (page, finding);
      add_name (page, "<td>", sentence, "</td></tr>\n");
      first_fault = first_fault == NULL && finding->verdict != MW_VERDICT_VALID ? column : first_fault;
    }
  g_string_append (page, "</table>\n");
  if (first_fault == NULL)
    return page;

  const MwFinding *finding = mw_column_get_finding (first_fault, student);
  const char *excerpt = student->papers[first_fault->exercise].excerpt;
  g_autofree char *heading = g_strdup_printf (_ ("The first fault, in %s"), first_fault->name);
  add_name (page, "<h2>", heading, "</h2>\n");
  if (finding->verdict != MW_VERDICT_NOT_BUILT)
    add_picture (page, first_fault->maze, finding);
  if (*excerpt != '\0')
    add (page, "<pre>%s</pre>\n", excerpt);
  return page;
}

/* A student may be called "index", and two names may differ only in their letter case. */
static char *
name_page (GHashTable *taken, const char *name)
{
  g_autofree char *stem = g_strndup (name, LONGEST_FILE_NAME);

  for (guint number = 1;; number++)
    {
      g_autofree char *file =
          number == 1 ? g_strconcat (stem, ".html", NULL) : g_strdup_printf ("%s-%u.html", stem, number);

      if (g_hash_table_add (taken, g_ascii_strdown (file, -1)))
        return g_steal_pointer (&file);
    }
}

static gboolean
save (const char *folder, const char *name, const GString *page, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_file_set_contents_full (path, page->str, (gssize) page->len, G_FILE_SET_CONTENTS_CONSISTENT, 0666,
                                   error);
}

gboolean
mw_feedback_write (const char *folder, const MwClass *class, const GArray *columns,
                   const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (folder != NULL && class->n_exercises > 0, FALSE);

  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *index_name = name_page (taken, INDEX);
  g_autoptr (GString) index = begin_page (_ ("Marks"));

  add (index, "<table>\n<tr><th>%s</th>", _ ("Student"));
  for (guint i = 0; i < columns->len; i++)
    add_name (index, "<th>", g_array_index (columns, MwColumn, i).name, "</th>");
  add (index, "<th>%s</th></tr>\n", _ ("Total"));
  for (guint i = 0; i < class->students->len; i++)
    {
      const MwStudent *student = mw_class_get (class, i);
      g_autofree char *name = name_page (taken, student->name);
      g_autofree char *link = g_uri_escape_string (name, NULL, FALSE);
      g_autoptr (GString) page = make_student_page (class, student, columns);

      if (!mw_progress_report (progress, 1, error) || !save (folder, name, page, error))
        return FALSE;
      add (index, "<tr><th><a href=\"%s\">", link);
      add_name (index, "", student->name, "</a></th>");
      for (guint j = 0; j < columns->len; j++)
        add_verdict (index, mw_column_get_finding (&g_array_index (columns, MwColumn, j), student));
      add (index, "<td>%u</td></tr>\n", mw_class_count_valid (class, student));
    }
  return save (folder, index_name, g_string_append (index, "</table>\n"), error);
}
