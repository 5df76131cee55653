void main() {
    var in = new Scanner(System.in);
    int rows = in.nextInt(), cols = in.nextInt();
    System.out.println(in.nextInt() + rows - cols);
}
