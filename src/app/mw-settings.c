#include "app/mw-settings.h"

#include "config.h"

/* A new window begins as the last one was left. After that each has its own size and look. */
#define BINDING (G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET | G_SETTINGS_BIND_GET_NO_CHANGES)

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
  g_settings_bind (settings, "speed", self->player, "speed", BINDING);
  g_settings_bind (settings, "follow", self->view, "follows", BINDING);
  g_settings_bind (settings, "thin-walls", self->view, "prefers-thin-walls", BINDING);
  g_settings_bind (settings, "arrows", self->view, "arrows", BINDING);
  g_settings_bind (settings, "labels", self->view, "labels", BINDING);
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
}
