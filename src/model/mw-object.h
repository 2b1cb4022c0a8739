/* Declaring the signals and the properties of a class, in a line each. */
#pragma once

#include <glib-object.h>

/* Calls `handler (listener, …)` on each @signal of @source, for as long as @listener lives. */
#define mw_listen(source, signal, handler, listener)                                                         \
  g_signal_connect_object (source, signal, G_CALLBACK (handler), listener, G_CONNECT_SWAPPED)

/* Gives the objects of @class a signal that has no arguments. */
void mw_class_add_signal (gpointer class, const char *name);

/* Gives them a property that is kept in @field of their struct. @type is that of a gboolean, a guint, an enum
 * or an object. Only a real change is notified, and an object is referenced for as long as its owner lives.
 */
#define mw_class_add_property(class, Struct, field, name, type)                                              \
  mw_class_add_property_at (class, G_STRUCT_OFFSET (Struct, field), name, type)
void mw_class_add_property_at (gpointer class, guint offset, const char *name, GType type);

/* Calls `handler (self, …)` on each @signal of the object in the property @name, which is set only once. */
#define mw_class_listen(class, name, signal, handler)                                                        \
  mw_class_add_listener (class, name, signal, G_CALLBACK (handler))
void mw_class_add_listener (gpointer class, const char *name, const char *signal, GCallback handler);

/* These serve such properties. A class that works out others of its own numbers them from 1 to 15, and hands
 * every other @id on to here. */
void mw_object_get_field (GObject *object, guint id, GValue *value, GParamSpec *property);
void mw_object_set_field (GObject *object, guint id, const GValue *value, GParamSpec *property);
