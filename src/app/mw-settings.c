#include "app/mw-settings.h"

#include "config.h"

/* Asking GSettings for a schema that is missing would abort. The folder that it was installed to is
 * tried first, because a prefix of the user's own may be on no search path. */
static GSettings *
open_settings (void)
{
  GSettingsSchemaSource *usual = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own =
      g_settings_schema_source_new_from_directory (MW_SCHEMA_DIR, usual, FALSE, NULL);
  GSettingsSchemaSource *source = own != NULL ? own : usual;
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, MW_APPLICATION_ID, TRUE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : NULL;
}

void
mw_settings_restore (MwWindow *self)
{
  g_return_if_fail (self != NULL);

  GSettings *settings = self->settings = open_settings ();

  if (settings == NULL)
    return;
  gtk_window_set_default_size (GTK_WINDOW (self), g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  self->wants_side_panel = g_settings_get_boolean (settings, "side-panel");
  self->wants_algorithm_panel = g_settings_get_boolean (settings, "pseudocode");
  self->workspace->player->speed = g_settings_get_uint (settings, "speed");
  self->workspace->view->follows = g_settings_get_boolean (settings, "follow");
  self->workspace->view->prefers_thin_walls = g_settings_get_boolean (settings, "thin-walls");
  self->workspace->view->look.arrows = g_settings_get_boolean (settings, "arrows");

  g_autofree char *labels = g_settings_get_string (settings, "labels");
  mw_labels_parse (&self->workspace->view->look.labels, labels, NULL);
}

void
mw_settings_store (MwWindow *self)
{
  g_return_if_fail (self != NULL);

  int width, height;

  if (self->settings == NULL)
    return;
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (self->settings, "window-width", CLAMP (width, 1, G_MAXINT16));
  g_settings_set_int (self->settings, "window-height", CLAMP (height, 1, G_MAXINT16));
  g_settings_set_boolean (self->settings, "window-maximized", gtk_window_is_maximized (GTK_WINDOW (self)));
  g_settings_set_boolean (self->settings, "side-panel", self->wants_side_panel);
  g_settings_set_boolean (self->settings, "pseudocode", self->wants_algorithm_panel);
  g_settings_set_string (self->settings, "labels", mw_labels_get_id (self->workspace->view->look.labels));
  g_settings_set_boolean (self->settings, "arrows", self->workspace->view->look.arrows);
  g_settings_set_uint (self->settings, "speed", self->workspace->player->speed);
  g_settings_set_boolean (self->settings, "follow", self->workspace->view->follows);
  g_settings_set_boolean (self->settings, "thin-walls", self->workspace->view->prefers_thin_walls);
}
