#include "app/commands/mw-file-watch.h"

#include <stdlib.h>

#include "app/mw-recent.h"
#include "app/panels/mw-info-bar.h"

static void on_file_changed (MwWindow *self);

static void
watch (MwWindow *self, int index, GFile *file)
{
  g_clear_object (&self->monitors[index]);
  self->monitors[index] = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitors[index] != NULL)
    mw_listen (self->monitors[index], "changed", on_file_changed, self);
}

/* The monitor of a link sees only the link itself change. */
static void
watch_target (MwWindow *self, const char *path)
{
  g_autofree char *target = realpath (path, NULL);
  const char *watched =
      self->monitors[1] != NULL ? g_object_get_data (G_OBJECT (self->monitors[1]), "mw-path") : path;

  if (target == NULL || g_str_equal (target, watched))
    return;

  g_autoptr (GFile) file = g_file_new_for_path (target);
  watch (self, 1, file);
  if (self->monitors[1] != NULL)
    g_object_set_data_full (G_OBJECT (self->monitors[1]), "mw-path", g_steal_pointer (&target), g_free);
}

static void
on_file_changed (MwWindow *self)
{
  const MwDocument *document = mw_editor_get_document (self->editor);
  g_autofree char *changed = g_strdup_printf (_ ("“%s” has changed on disk."), document->name);
  g_autofree char *gone = g_strdup_printf (_ ("“%s” is no longer on disk."), document->name);

  watch_target (self, mw_document_get_path (document));
  if (!g_file_test (mw_document_get_path (document), G_FILE_TEST_EXISTS))
    mw_info_bar_show (self->reload_bar, GTK_MESSAGE_INFO, gone, _ ("Save As…"), "win.save-as");
  else
    mw_info_bar_show (self->reload_bar, GTK_MESSAGE_INFO, mw_document_is_outdated (document) ? changed : NULL,
                      _ ("Reload"), "win.reload");
}

void
mw_window_use_folder_of (MwWindow *self, const MwDocument *document)
{
  g_return_if_fail (document != NULL);

  if (mw_document_get_path (document) == NULL)
    return;
  g_clear_object (&self->folder);
  self->folder = g_file_get_parent (document->location);
}

void
mw_file_watch_stop (MwWindow *self)
{
  g_return_if_fail (self != NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (self->monitors); i++)
    g_clear_object (&self->monitors[i]);
}

void
mw_file_watch_start (MwWindow *self)
{
  const MwDocument *document = mw_editor_get_document (self->editor);

  g_return_if_fail (document != NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->reload_bar), FALSE);
  mw_file_watch_stop (self);
  mw_window_use_folder_of (self, document);
  if (mw_document_get_path (document) == NULL)
    return;
  mw_recent_add (document->location);
  watch (self, 0, document->location);
  watch_target (self, mw_document_get_path (document));
}
