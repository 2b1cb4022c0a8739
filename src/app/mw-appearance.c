#include "app/mw-appearance.h"

#include "app/mw-compatibility.h"
#include "app/mw-widgets.h"

#define NAMESPACE "org.freedesktop.appearance"

struct MwAppearance
{
  GCancellable *cancellable;
  GDBusProxy *portal;
  gboolean is_dark;
  gboolean has_high_contrast;
};

static void
apply (MwAppearance *appearance, const char *key, GVariant *value)
{
  GtkSettings *settings = gtk_settings_get_default ();
  gboolean is_on = g_variant_is_of_type (value, G_VARIANT_TYPE_UINT32) && g_variant_get_uint32 (value) == 1;

  if (g_str_equal (key, "color-scheme"))
    appearance->is_dark = is_on;
  else if (g_str_equal (key, "contrast"))
    appearance->has_high_contrast = is_on;
  else
    return;
  mw_compatibility_set_style (settings, appearance->is_dark, appearance->has_high_contrast);
}

static void
on_portal_signal (MwAppearance *appearance, const char *sender, const char *signal, GVariant *parameters)
{
  const char *namespace, *key;
  g_autoptr (GVariant) value = NULL;

  if (!g_str_equal (signal, "SettingChanged") || !g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(ssv)")))
    return;
  g_variant_get (parameters, "(&s&sv)", &namespace, &key, &value);
  if (g_str_equal (namespace, NAMESPACE))
    apply (appearance, key, value);
}

static void
on_settings (GObject *portal, GAsyncResult *result, gpointer appearance)
{
  g_autoptr (GVariant) reply = g_dbus_proxy_call_finish (G_DBUS_PROXY (portal), result, NULL);

  if (reply == NULL || !g_variant_is_of_type (reply, G_VARIANT_TYPE ("(a{sa{sv}})")))
    return;

  g_autoptr (GVariant) namespaces = g_variant_get_child_value (reply, 0);
  g_autoptr (GVariantIter) iter = NULL;
  const char *key;
  GVariant *value;

  if (g_variant_lookup (namespaces, NAMESPACE, "a{sv}", &iter))
    while (g_variant_iter_loop (iter, "{&sv}", &key, &value))
      apply (appearance, key, value);
}

/* Without a portal, the theme is left as it is. After a cancel there is no result, and no @data. */
static void
on_portal (GObject *source, GAsyncResult *result, gpointer data)
{
  static const char *const namespaces[] = { NAMESPACE, NULL };
  MwAppearance *appearance = data;
  GDBusProxy *portal = g_dbus_proxy_new_for_bus_finish (result, NULL);

  if (portal == NULL)
    return;
  appearance->portal = portal;
  g_signal_connect_swapped (portal, "g-signal", G_CALLBACK (on_portal_signal), appearance);
  g_dbus_proxy_call (portal, "ReadAll", g_variant_new ("(^as)", namespaces), G_DBUS_CALL_FLAGS_NONE, -1,
                     appearance->cancellable, on_settings, appearance);
}

MwAppearance *
mw_appearance_new (void)
{
  MwAppearance *appearance = g_new0 (MwAppearance, 1);
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (style, MW_RESOURCES "/ui/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  appearance->cancellable = g_cancellable_new ();
  g_dbus_proxy_new_for_bus (G_BUS_TYPE_SESSION, G_DBUS_PROXY_FLAGS_DO_NOT_LOAD_PROPERTIES, NULL,
                            "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                            "org.freedesktop.portal.Settings", appearance->cancellable, on_portal,
                            appearance);
  return appearance;
}

void
mw_appearance_free (MwAppearance *appearance)
{
  g_cancellable_cancel (appearance->cancellable);
  g_object_unref (appearance->cancellable);
  if (appearance->portal != NULL)
    g_signal_handlers_disconnect_by_data (appearance->portal, appearance);
  g_clear_object (&appearance->portal);
  g_free (appearance);
}

/* However a theme was chosen, light text means that it is dark. */
const MwPalette *
mw_appearance_get_palette (GtkWidget *widget)
{
  GdkRGBA text = mw_compatibility_get_colour (widget);

  return mw_palette_get (text.red + text.green + text.blue > 1.5,
                         mw_compatibility_has_high_contrast (gtk_widget_get_settings (widget)));
}
