declare namespace App {
  interface Locals {
    page: import('../model/page.ts').Page;
    frame: import('../model/page.ts').Frame;
  }
}
