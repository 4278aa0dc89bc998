package popping;

import java.io.FileWriter;
import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Runs the main method of a class, and writes to a file the most heap that was in use. */
public final class Launcher extends Thread {
    private static volatile long peak;

    /** Where to write the peak; null for the thread that only watches. */
    private final String file;

    private Launcher(String file) {
        this.file = file;
    }

    public static void main(String[] classAndFile) throws Throwable {
        Launcher watcher = new Launcher(null);
        watcher.setDaemon(true);
        watcher.start();
        Runtime.getRuntime().addShutdownHook(new Launcher(classAndFile[1]));

        start(Class.forName(classAndFile[0]));
    }

    /** Takes any main that Java 25 would: it need not be public or static, or have arguments. */
    static void start(Class<?> owner) throws Throwable {
        Method main;
        Object[] arguments = {new String[0]};
        try {
            main = owner.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            main = owner.getDeclaredMethod("main");
            arguments = new Object[0];
        }
        main.setAccessible(true);
        try {
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = owner.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.invoke(instance, arguments);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    @Override
    public void run() {
        try {
            while (file == null) {
                measure();
                Thread.sleep(5);
            }
            measure();
            try (Writer out = new FileWriter(file)) {
                out.write(Long.toString(peak));
            }
        } catch (IOException | InterruptedException | OutOfMemoryError ignored) {
            // The figure is then missing, and the program's own output stays clean.
        }
    }

    private static synchronized void measure() {
        Runtime runtime = Runtime.getRuntime();
        peak = Math.max(peak, runtime.totalMemory() - runtime.freeMemory());
    }
}
