#include "answers/mw-finding.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"

static const char *const kind_ids[] = { NULL, "frames", "picture", "cells", "compass", "turns" };

void
mw_finding_clear (MwFinding *finding)
{
  g_clear_pointer (&finding->fault.message, g_free);
  g_clear_pointer (&finding->script, g_bytes_unref);
}

const char *
mw_kind_get_id (MwKind kind)
{
  return kind_ids[kind];
}

gboolean
mw_kind_parse (MwKind *kind, const char *id, GError **error)
{
  for (*kind = MW_KIND_FRAMES; *kind <= MW_KIND_TURNS; ++*kind)
    if (g_ascii_strcasecmp (id, kind_ids[*kind]) == 0)
      return TRUE;
  return mw_fail (error, MW_ERROR_INVALID,
                  _ ("there is no kind “%s”; the kinds are frames, picture, cells, compass and turns"), id);
}

const char *
mw_verdict_get_id (MwVerdict verdict)
{
  static const char *const ids[] = { "unanswered", "valid", "unreadable", "wrong" };

  return ids[verdict];
}
