/* Most properties only store a value, and their get_property() and set_property() would all look alike. Here
 * the number of such a property is the offset of its field, so one pair of functions serves every class. */

#include "model/mw-object.h"

#define LISTENERS g_quark_from_static_string ("mw-listeners")

typedef struct
{
  const char *signal;
  GCallback handler;
} Listener;

void
mw_class_add_signal (gpointer class, const char *name)
{
  g_return_if_fail (G_IS_OBJECT_CLASS (class));

  g_signal_new (name, G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

void
mw_object_get_field (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_return_if_fail (id >= sizeof (GObject));

  if (G_VALUE_HOLDS_OBJECT (value))
    g_value_set_object (value, G_STRUCT_MEMBER (gpointer, object, id));
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, G_STRUCT_MEMBER (gboolean, object, id));
  else if (G_VALUE_HOLDS_ENUM (value))
    g_value_set_enum (value, G_STRUCT_MEMBER (int, object, id));
  else
    g_value_set_uint (value, G_STRUCT_MEMBER (guint, object, id));
}

static void
adopt (GObject *object, GObject *part, GParamSpec *property)
{
  g_object_set_data_full (object, property->name, g_object_ref (part), g_object_unref);
  for (const GSList *link = g_param_spec_get_qdata (property, LISTENERS); link != NULL; link = link->next)
    {
      const Listener *listener = link->data;

      mw_listen (part, listener->signal, listener->handler, object);
    }
}

void
mw_object_set_field (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  g_auto (GValue) old = G_VALUE_INIT;

  mw_object_get_field (object, id, g_value_init (&old, property->value_type), property);
  if (g_param_values_cmp (property, &old, value) == 0)
    return;

  if (G_VALUE_HOLDS_OBJECT (value))
    {
      g_return_if_fail (g_value_get_object (&old) == NULL);
      G_STRUCT_MEMBER (gpointer, object, id) = g_value_get_object (value);
      adopt (object, g_value_get_object (value), property);
    }
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    G_STRUCT_MEMBER (gboolean, object, id) = g_value_get_boolean (value);
  else if (G_VALUE_HOLDS_ENUM (value))
    G_STRUCT_MEMBER (int, object, id) = g_value_get_enum (value);
  else
    G_STRUCT_MEMBER (guint, object, id) = g_value_get_uint (value);
  g_object_notify_by_pspec (object, property);
}

static GParamSpec *
describe (const char *name, GType type)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY;

  if (G_TYPE_IS_OBJECT (type))
    return g_param_spec_object (name, NULL, NULL, type, flags);
  if (G_TYPE_IS_ENUM (type))
    return g_param_spec_enum (name, NULL, NULL, type, 0, flags);
  return type == G_TYPE_BOOLEAN ? g_param_spec_boolean (name, NULL, NULL, FALSE, flags)
                                : g_param_spec_uint (name, NULL, NULL, 0, G_MAXUINT, 0, flags);
}

void
mw_class_add_property_at (gpointer class, guint offset, const char *name, GType type)
{
  g_return_if_fail (G_IS_OBJECT_CLASS (class));

  GObjectClass *object_class = class;

  if (object_class->get_property == NULL)
    {
      object_class->get_property = mw_object_get_field;
      object_class->set_property = mw_object_set_field;
    }
  g_object_class_install_property (class, offset, describe (name, type));
}

void
mw_class_add_listener (gpointer class, const char *name, const char *signal, GCallback handler)
{
  GParamSpec *property = g_object_class_find_property (class, name);

  g_return_if_fail (G_IS_PARAM_SPEC_OBJECT (property));

  g_param_spec_set_qdata (property, LISTENERS,
                          g_slist_append (g_param_spec_get_qdata (property, LISTENERS),
                                          g_memdup2 (&(Listener){ signal, handler }, sizeof (Listener))));
}
