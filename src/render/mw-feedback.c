#include "render/mw-feedback.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "answers/mw-replay.h"
#include "core/mw-error.h"
#include "core/mw-text.h"
#include "io/mw-tree.h"
#include "render/mw-image.h"

#define INDEX "index"
#define LONGEST_FILE_NAME 200
#define PICTURE_SIDE 420
#define LARGEST_CELL 32
#define MOST_PICTURED 4000

/* The policy lets nothing run and nothing load, whatever a page may come to hold. Our pages are known again
 * by these lines, so they must stay as they are. */
#define OPENING                                                                                              \
  "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n"                                                              \
  "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src "     \
  "'unsafe-inline'\">\n"

static const char head[] = OPENING
    "<meta name=\"viewport\" content=\"width=device-width\">\n<style>\n"
    ":root { color-scheme: light dark; font-family: sans-serif; line-height: 1.4 }\n"
    "body { margin: 2em auto; padding: 0 1em; max-width: 64em }\n"
    "table { border-collapse: collapse }\n"
    "th, td { padding: 0.35em 0.8em; border-bottom: 1px solid #8885; text-align: start; vertical-align: top "
    "}\n"
    ".good, .bad, .look, .total { white-space: nowrap }\n.look { background: #fb04 }\n.good { background: "
    "#2a52 }\n.bad { background: #e342 }\n"
    "pre { padding: 0.8em; overflow-x: auto; background: #8882 }\nimg { max-width: 100% }\n"
    "figure { display: inline-block; margin: 0 1em 1em 0; text-align: center }\n</style>\n";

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

/* @column is NULL for a maze that the student was not set. */
static void
add_verdict (GString *page, const MwStudent *student, const MwColumn *column)
{
  if (column == NULL)
    {
      g_string_append (page, "<td></td>");
      return;
    }

  MwVerdict verdict = mw_student_get_verdict (student, column);
  add (page, "<td class=\"%s\">%s%s</td>",
       verdict == MW_VERDICT_VALID       ? "good"
       : mw_verdict_needs_look (verdict) ? "look"
                                         : "bad",
       mw_verdict_get_id (verdict),
       mw_set_verdict_holds (mw_student_get_said (student, column)) ? " (set)" : "");
}

static void
add_explanation (GString *page, const MwStudent *student, const MwColumn *column)
{
  const MwSetVerdict *said = mw_student_get_said (student, column);
  g_autofree char *found = mw_finding_describe (mw_student_get_finding (student, column));

  add_name (page, "<td>", mw_set_verdict_holds (said) ? _ ("The teacher has set this verdict.") : found, "");
  if (mw_set_verdict_get_comment (said) != NULL)
    add_name (page, "<br><em>", said->comment, "</em>");
  g_string_append (page, "</td>");
}

/* Draws @picture, which has its run. A maze that is too large goes without. */
static void
add_picture (GString *page, const MwMaze *maze, MwPicture picture, const char *caption)
{
  int side = MAX (maze->grid->rows, maze->grid->columns);
  g_autofree char *bytes = NULL;
  gsize size = 0;
  FILE *stream = side <= MOST_PICTURED ? open_memstream (&bytes, &size) : NULL;

  if (stream == NULL)
    return;
  picture.cell_size = CLAMP (PICTURE_SIDE / side, 1, LARGEST_CELL);
  picture.look.thin_walls = maze->has_rooms && picture.cell_size >= 3 && mw_grid_fits_rooms (maze->grid);

  gboolean is_drawn = mw_image_write (stream, maze, 1, &picture, NULL, NULL);
  if (fclose (stream) != 0 || !is_drawn)
    return;

  g_autofree char *encoded = g_base64_encode ((const guchar *) bytes, size);
  add (page,
       "<figure><img alt=\"%s\" src=\"data:image/png;base64,%s\">\n<figcaption>%s</figcaption></figure>\n",
       caption, encoded, caption);
}

static void
add_pictures (GString *page, const MwMaze *maze, const MwFinding *finding)
{
  gboolean is_longer = mw_finding_is_longer (finding);
  MwMaze judged = mw_finding_get_maze (finding, maze);
  MwPicture own = MW_PICTURE;

  own.has_rulers = TRUE;
  own.numbering = finding->numbering;

  MwPicture best = own;
  own.runs[0] = MW_RUN_OPTIONS (&mw_replay);
  own.runs[0].script = finding->script;
  own.n_runs = finding->script != NULL;
  own.fault = finding->fault.cell;
  best.runs[0] = MW_RUN_OPTIONS (mw_solver_get_shortest (&judged));
  best.n_runs = 1;
  best.is_key = TRUE;
  add_picture (page, maze, own,
               own.n_runs == 0 ? _ ("The maze")
               : is_longer     ? _ ("The program's route")
                               : _ ("The route, as far as its fault"));
  if (is_longer)
    add_picture (page, &judged, best,
                 mw_maze_has_costs (&judged) ? _ ("A route of least cost") : _ ("A shortest route"));
}

static void
add_summary (GString *page, const MwStudent *student)
{
  MwTotal total = mw_student_get_total (student);
  g_autofree char *text =
      g_strdup_printf (total.to_look_at > 0 ? _ ("%u of %u right. Still to be looked at by a person: %u.")
                                            : _ ("%u of %u right"),
                       total.valid, total.all, total.to_look_at);

  add (page, "<p>%s</p>\n", text);
}

static void
add_notes (GString *page, const MwStudent *student)
{
  if (*student->notes == NULL)
    return;
  add (page, "<h2>%s</h2>\n<ul>\n", _ ("How the program was run"));
  for (char **note = student->notes; *note != NULL; note++)
    add_name (page, "<li>", *note, "</li>\n");
  g_string_append (page, "</ul>\n");
}

/* Shows what became of one maze, under the heading of @format. */
static void
add_case (GString *page, const MwStudent *student, const MwColumn *column, const char *format)
{
  const MwFinding *finding = mw_student_get_finding (student, column);
  const char *excerpt = student->papers[column->exercise].excerpt;
  g_autofree char *heading = g_strdup_printf (format, column->name);

  add_name (page, "<h2>", heading, "</h2>\n");
  if (finding->verdict != MW_VERDICT_NOT_BUILT
      && (finding->verdict != MW_VERDICT_NOT_RUN || finding->script != NULL))
    add_pictures (page, column->maze, finding);
  if (finding->verdict != MW_VERDICT_VALID && excerpt != NULL && *excerpt != '\0')
    add (page, "<pre>%s</pre>\n", excerpt);
}

static GString *
make_student_page (const MwStudent *student)
{
  GString *page = begin_page (student->name);
  const MwColumn *first_fault = NULL, *first_longer = NULL;

  add_summary (page, student);
  g_string_append (page, "<table>\n");
  for (guint i = 0; i < student->task->columns->len; i++)
    {
      const MwColumn *column = student->task->columns->pdata[i];
      const MwFinding *finding = mw_student_get_finding (student, column);
      gboolean has_fault = finding->verdict != MW_VERDICT_VALID
                           && mw_student_get_verdict (student, column) != MW_VERDICT_VALID;

      add_name (page, "<tr><th>", column->name, "</th>");
      add_verdict (page, student, column);
      add_explanation (page, student, column);
      g_string_append (page, "</tr>\n");
      first_fault = first_fault == NULL && has_fault ? column : first_fault;
      first_longer = first_longer == NULL && mw_finding_is_longer (finding) ? column : first_longer;
    }
  g_string_append (page, "</table>\n");
  add_notes (page, student);
  if (first_fault != NULL)
    add_case (page, student, first_fault,
              mw_verdict_needs_look (mw_student_get_verdict (student, first_fault))
                  ? _ ("What needs a look, in %s")
                  : _ ("The first fault, in %s"));
  if (first_longer != NULL && first_longer != first_fault
      && mw_student_get_finding (student, first_longer)->verdict == MW_VERDICT_VALID)
    add_case (page, student, first_longer,
              mw_student_get_finding (student, first_longer)->moves
                      > mw_student_get_finding (student, first_longer)->shortest
                  ? _ ("There is a shorter way through %s")
                  : _ ("There is a cheaper way through %s"));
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

/* The names of the index, and then of each student's page. */
static GPtrArray *
name_pages (const MwClass *class)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (names, name_page (taken, INDEX));
  for (guint i = 0; i < class->students->len; i++)
    g_ptr_array_add (names, name_page (taken, mw_class_get (class, i)->name));
  return names;
}

/* The first of the @names that is a file of someone else's in @folder, or NULL. */
static const char *
find_foreign (const char *folder, const GPtrArray *names)
{
  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);
      g_autofree char *text = NULL;

      if (g_file_test (path, G_FILE_TEST_EXISTS)
          && !(g_str_has_suffix (path, ".html") && g_file_test (path, G_FILE_TEST_IS_REGULAR)
               && g_file_get_contents (path, &text, NULL, NULL) && g_str_has_prefix (text, OPENING)))
        return names->pdata[i];
    }
  return NULL;
}

gboolean
mw_feedback_is_only_content (const char *folder)
{
  g_return_val_if_fail (folder != NULL, FALSE);

  g_autoptr (GPtrArray) names = mw_tree_list_top (folder, NULL);

  return names != NULL && find_foreign (folder, names) == NULL;
}

gboolean
mw_feedback_prepare (const char *folder, const MwClass *class, GError **error)
{
  g_return_val_if_fail (folder != NULL && class != NULL, FALSE);

  g_autoptr (GPtrArray) names = name_pages (class);
  const char *foreign = find_foreign (folder, names);

  if (foreign != NULL)
    return mw_fail (error, MW_ERROR_INVALID,
                    _ ("“%s” in “%s” is no feedback, and would be overwritten; choose another folder"),
                    foreign, folder);
  return g_mkdir_with_parents (folder, 0777) == 0
         || mw_fail (error, MW_ERROR_INVALID, _ ("cannot make the folder “%s”: %s"), folder,
                     g_strerror (errno));
}

gboolean
mw_feedback_write (const char *folder, const MwClass *class, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (folder != NULL && class != NULL, FALSE);

  g_autoptr (GPtrArray) names = name_pages (class);
  g_autoptr (GPtrArray) columns = mw_class_list_columns (class);
  g_autoptr (GString) index = begin_page (_ ("Marks"));

  add (index, "<table>\n<tr><th>%s</th>", _ ("Student"));
  for (guint i = 0; i < columns->len; i++)
    add_name (index, "<th>", columns->pdata[i], "</th>");
  add (index, "<th>%s</th></tr>\n", _ ("Total"));
  for (guint i = 0; i < class->students->len; i++)
    {
      const MwStudent *student = mw_class_get (class, i);
      g_autofree char *link = g_uri_escape_string (names->pdata[i + 1], NULL, FALSE);
      g_autofree char *total = mw_total_to_string (mw_student_get_total (student));
      g_autoptr (GString) page = make_student_page (student);

      if (!mw_progress_report (progress, 1, error) || !save (folder, names->pdata[i + 1], page, error))
        return FALSE;
      add (index, "<tr><th><a href=\"%s\">", link);
      add_name (index, "", student->name, "</a></th>");
      for (guint j = 0; j < columns->len; j++)
        add_verdict (index, student, mw_student_find_column (student, columns->pdata[j]));
      add (index, "<td class=\"total\">%s</td></tr>\n", total);
    }
  return save (folder, names->pdata[0], g_string_append (index, "</table>\n"), error);
}
