#include "io/mw-diagnostics.h"

#include <glib/gi18n.h>

#include "core/mw-text.h"

/* The characters of a long line that are shown, and how many of them come before the fault. */
#define EXCERPT_LENGTH 72
#define EXCERPT_LEAD 40

static void
free_diagnostic (gpointer data)
{
  MwDiagnostic *diagnostic = data;

  g_free (diagnostic->message);
  g_free (diagnostic->advice);
  g_free (diagnostic->plain_advice);
  g_free (diagnostic->excerpt);
  g_free (diagnostic);
}

MwDiagnostics *
mw_diagnostics_new (void)
{
  MwDiagnostics *diagnostics = g_new0 (MwDiagnostics, 1);

  diagnostics->items = g_ptr_array_new_with_free_func (free_diagnostic);
  diagnostics->account = mw_account_new ();
  return diagnostics;
}

void
mw_diagnostics_free (MwDiagnostics *diagnostics)
{
  g_return_if_fail (diagnostics != NULL);

  g_ptr_array_unref (diagnostics->items);
  mw_account_clear (&diagnostics->account);
  g_free (diagnostics);
}

/* The line of the whole text in which byte *@offset of its @part lies. */
static MwLine
find_line (const MwLine *part, gsize *offset)
{
  const char *at = part->text + *offset, *before = memrchr (part->whole, '\n', at - part->whole);
  const char *first = before != NULL ? before + 1 : part->whole;
  guint64 number = part->number + mw_line_count (&(MwLine){ part->text, *offset }, "\n");

  *offset = at - first;
  return (MwLine){ first, strchrnul (at, '\n') - first, number };
}

static void
locate (MwDiagnostic *diagnostic, const MwLine *line, gsize offset)
{
  glong length = g_utf8_strlen (line->text, (gssize) line->length);
  glong before = g_utf8_strlen (line->text, (gssize) offset);
  glong first = CLAMP (before - EXCERPT_LEAD, 0, MAX (0, length - EXCERPT_LENGTH));
  glong last = MIN (length, first + EXCERPT_LENGTH);
  const char *from = g_utf8_offset_to_pointer (line->text, first);
  g_autofree char *shown = mw_text_make_safe (from, g_utf8_offset_to_pointer (from, last - first) - from);

  diagnostic->line = line->number;
  diagnostic->column = (int) before + 1;
  if (length > 0)
    {
      diagnostic->excerpt = g_strconcat (first > 0 ? "…" : "", shown, last < length ? "…" : "", NULL);
      diagnostic->caret = (int) (g_utf8_offset_to_pointer (diagnostic->excerpt, before - first + (first > 0))
                                 - diagnostic->excerpt);
    }
}

static MwDiagnostic *
get_item (const MwDiagnostics *diagnostics, guint index)
{
  return g_ptr_array_index (diagnostics->items, index);
}

static void
remove_item (MwDiagnostics *diagnostics, guint index)
{
  diagnostics->counts[get_item (diagnostics, index)->severity]--;
  g_ptr_array_remove_index (diagnostics->items, index);
}

/* When there are too many, the last in the file goes. Returns FALSE if that is the new one. */
static gboolean
make_room (MwDiagnostics *diagnostics, MwSeverity severity, guint64 line)
{
  guint last = diagnostics->items->len - 1;

  if (diagnostics->counts[severity] < MW_MAX_DIAGNOSTICS)
    return TRUE;
  diagnostics->omitted++;
  while (get_item (diagnostics, last)->severity != severity)
    last--;
  if (get_item (diagnostics, last)->line <= line)
    return FALSE;
  remove_item (diagnostics, last);
  return TRUE;
}

static char *format_safely (const char *format, va_list arguments) G_GNUC_PRINTF (1, 0);

static char *
format_safely (const char *format, va_list arguments)
{
  g_autofree char *text = g_strdup_vprintf (format, arguments);

  return mw_text_make_safe (text, -1);
}

void
mw_diagnostics_add (MwDiagnostics *diagnostics, MwSeverity severity, const MwLine *line, gsize offset,
                    const char *format, ...)
{
  va_list arguments;

  diagnostics->latest = NULL;
  if (diagnostics->closed)
    return;
  diagnostics->is_faulty |= severity == MW_ERROR_IN_FILE;
  if (diagnostics->strict)
    severity = MW_ERROR_IN_FILE;
  diagnostics->n_errors += severity == MW_ERROR_IN_FILE;
  if (!make_room (diagnostics, severity, line != NULL ? line->number : 0))
    return;

  MwDiagnostic *diagnostic = g_new0 (MwDiagnostic, 1);
  diagnostic->severity = severity;
  va_start (arguments, format);
  diagnostic->message = format_safely (format, arguments);
  va_end (arguments);

  MwLine whole_line = line != NULL && line->whole != NULL ? find_line (line, &offset) : (MwLine){ 0 };
  if (line != NULL)
    locate (diagnostic, line->whole != NULL ? &whole_line : line, offset);

  guint place = diagnostics->items->len;
  while (place > 0
         && (get_item (diagnostics, place - 1)->line > diagnostic->line
             || (get_item (diagnostics, place - 1)->line == diagnostic->line
                 && get_item (diagnostics, place - 1)->column > diagnostic->column)))
    place--;
  g_ptr_array_insert (diagnostics->items, (int) place, diagnostic);
  diagnostics->counts[severity]++;
  diagnostics->latest = diagnostic;
}

void
mw_diagnostics_advise (MwDiagnostics *diagnostics, const char *format, ...)
{
  va_list arguments;

  if (diagnostics->latest == NULL || diagnostics->latest->advice != NULL)
    return;
  va_start (arguments, format);
  diagnostics->latest->advice = format_safely (format, arguments);
  va_end (arguments);
}

void
mw_diagnostics_advise_options (MwDiagnostics *diagnostics, const char *advice, const char *plain)
{
  g_return_if_fail (diagnostics != NULL);

  if (diagnostics->latest != NULL && diagnostics->latest->advice == NULL)
    diagnostics->latest->plain_advice = g_strdup (plain);
  mw_diagnostics_advise (diagnostics, "%s", advice);
}

void
mw_diagnostics_advise_naming (MwDiagnostics *diagnostics, const char *advice)
{
  g_return_if_fail (diagnostics != NULL);

  mw_diagnostics_advise_options (
      diagnostics, advice,
      _ ("the usual characters are # for wall, . for floor, S for the start and G for a goal"));
}

void
mw_diagnostics_abort (MwDiagnostics *diagnostics, const GError *error)
{
  g_return_if_fail (diagnostics != NULL);

  mw_diagnostics_error (diagnostics, NULL, 0, "%s", error->message);
  diagnostics->closed = TRUE;
}

void
mw_diagnostics_forget_from (MwDiagnostics *diagnostics, guint64 line)
{
  g_return_if_fail (diagnostics != NULL);

  if (diagnostics->closed)
    return;
  diagnostics->latest = NULL;
  while (diagnostics->items->len > 0 && get_item (diagnostics, diagnostics->items->len - 1)->line >= line)
    remove_item (diagnostics, diagnostics->items->len - 1);
  if (MAX (diagnostics->counts[MW_WARNING], diagnostics->counts[MW_ERROR_IN_FILE]) < MW_MAX_DIAGNOSTICS)
    diagnostics->omitted = 0;
}

gboolean
mw_diagnostics_have_errors (const MwDiagnostics *diagnostics)
{
  g_return_val_if_fail (diagnostics != NULL, FALSE);

  return diagnostics->counts[MW_ERROR_IN_FILE] > 0;
}

static void
append_diagnostic (GString *text, const MwDiagnostic *diagnostic, const char *name)
{
  g_string_append (text, name);
  if (diagnostic->line > 0)
    g_string_append_printf (text, ":%" G_GUINT64_FORMAT ":%d", diagnostic->line, diagnostic->column);
  /* Editors and scripts look for these words, so they are not translated. */
  g_string_append_printf (text, ": %s: %s\n", diagnostic->severity == MW_WARNING ? "warning" : "error",
                          diagnostic->message);

  if (diagnostic->excerpt != NULL)
    {
      g_autofree char *lead = g_strndup (diagnostic->excerpt, diagnostic->caret);

      g_string_append_printf (text, "%6" G_GUINT64_FORMAT " | %s\n       | %*s^\n", diagnostic->line,
                              diagnostic->excerpt, mw_text_get_width (lead), "");
    }
  if (diagnostic->advice != NULL)
    g_string_append_printf (text, "       = %s\n", diagnostic->advice);
}

char *
mw_diagnostics_to_string (const MwDiagnostics *diagnostics, const char *file_name)
{
  g_return_val_if_fail (diagnostics != NULL, NULL);

  g_autofree char *name = mw_text_make_safe (file_name, -1);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < diagnostics->items->len; i++)
    append_diagnostic (text, get_item (diagnostics, i), name);
  if (diagnostics->omitted > 0)
    g_string_append_printf (text, "%s: %s\n", name, _ ("further faults are not shown"));
  return g_string_free (text, FALSE);
}
