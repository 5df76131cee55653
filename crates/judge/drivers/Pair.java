package javafx.util;

import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.Objects;

/** The pair that the judge supplies. It has a package, so that a solution's own Pair comes first. */
@SuppressWarnings("serial")
public final class Pair<K, V> extends SimpleImmutableEntry<K, V> {
    public Pair(final K key, final V value) {
        super(key, value);
    }

    /** An entry's own would give a whole dungeon only a few hundred different values. */
    @Override
    public int hashCode() {
        return Objects.hash(getKey(), getValue());
    }
}
