/* The classes of a Java source. */
#pragma once

#include <glib.h>

/* The name that javac demands for the source at @path: that of its public class, in the same folder. A file
 * is often handed in under the name of its student. */
char *mw_java_name_source (const char *folder, const char *path);

/* The full names of its outer classes that have a main method, with the public one first. */
GStrv mw_java_list_main_classes (const char *folder, const char *path);

/* The folder in which the package of the source at @path begins. */
char *mw_java_find_root (const char *folder, const char *path);
