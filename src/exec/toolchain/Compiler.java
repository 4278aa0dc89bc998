package popping;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Runs javac for each line of arguments. What it says is followed by a form feed and its status. */
public final class Compiler {
    private Compiler() {}

    public static void main(String[] unused) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            int status = javac.run(null, System.out, System.out, line.split("\t"));
            System.out.print("\n\f" + status + "\n");
            System.out.flush();
        }
    }
}
