#include "io/mw-foreign.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

/* A spreadsheet is a ZIP archive too, so the first row that fits counts. */
static const struct
{
  const char *types; /* a regular expression */
  const char *message;
  const char *advice;
} kinds[] = {
  { "spreadsheet|excel|numbers$", N_ ("this is a spreadsheet, where text or a picture was expected"),
    N_ ("save the sheet as CSV, or copy its cells and paste them") },
  { "pdf$", N_ ("this is a PDF, where text or a picture was expected"),
    N_ ("export the page as PNG, or take a screenshot of the maze") },
  { "word|opendocument|rtf$", N_ ("this is a document, where plain text or a picture was expected"),
    N_ ("save it as plain text, or copy the maze and paste it") },
  { "zip|tar$|compressed|rar$|x-xz|zstd", N_ ("this is an archive, where text or a picture was expected"),
    N_ ("unpack it, and open the maze that is inside") },
};

static void
refuse (MwDiagnostics *diagnostics, const char *message, const char *advice)
{
  mw_diagnostics_error (diagnostics, NULL, 0, "%s", message);
  mw_diagnostics_advise (diagnostics, "%s", advice);
  diagnostics->closed = TRUE;
}

void
mw_foreign_refuse (MwDiagnostics *diagnostics, const char *name, const guint8 *bytes, gsize size)
{
  g_return_if_fail (diagnostics != NULL && bytes != NULL);

  /* No text has a zero byte. The name of a file that may be text must not count against it. */
  gboolean is_binary = memchr (bytes, '\0', size) != NULL;
  g_autofree char *type = g_content_type_guess (is_binary ? name : NULL, bytes, size, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_regex_match_simple (kinds[i].types, type, 0, 0))
      {
        refuse (diagnostics, _ (kinds[i].message), _ (kinds[i].advice));
        return;
      }
  if (is_binary)
    refuse (diagnostics, _ ("this is neither UTF-8 text nor a picture"),
            _ ("if it is text, such as UTF-16, open it in an editor and save it as UTF-8"));
}
