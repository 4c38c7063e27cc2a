//! Reads a picture back, to say what stands where on the page.

pub type Point = (f64, f64);
type Matrix = [f64; 6];

const ELEMENTS: [&str; 9] =
    ["svg", "title", "g", "rect", "circle", "polygon", "line", "path", "text"];

pub struct Element {
    pub name: String,
    attributes: String,
    pub text: String,
    matrix: Matrix,
}

pub struct Picture(Vec<Element>);

fn apply([a, b, c, d, e, f]: Matrix, (x, y): Point) -> Point {
    (a * x + c * y + e, b * x + d * y + f)
}

impl Element {
    pub fn get(&self, attribute: &str) -> Option<&str> {
        self.attributes.split_once(&format!(" {attribute}=\""))?.1.split('"').next()
    }

    pub fn number(&self, attribute: &str) -> f64 {
        self.get(attribute).unwrap().parse().unwrap()
    }

    /// Where a text's middle is on the page.
    pub fn centre(&self) -> Point {
        apply(self.matrix, (self.number("x"), self.number("y") - 0.36 * self.number("font-size")))
    }

    /// Where its origin is on the page, and the way that its top points there.
    pub fn placing(&self) -> (Point, Point) {
        (apply(self.matrix, (0.0, 0.0)), (-self.matrix[2], -self.matrix[3]))
    }

    pub fn moved(&self, point: Point) -> Point {
        apply(self.matrix, point)
    }

    /// A polygon's corners on the page.
    pub fn corners(&self) -> Vec<Point> {
        let points =
            self.get("points").unwrap().split(' ').map(|point| point.split_once(',').unwrap());
        points.map(|(x, y)| apply(self.matrix, (x.parse().unwrap(), y.parse().unwrap()))).collect()
    }

    /// A text's size on the page.
    pub fn size(&self) -> f64 {
        let [a, b, c, d, ..] = self.matrix;
        self.number("font-size") * (a * d - b * c).sqrt()
    }

    pub fn is_mirrored(&self) -> bool {
        self.matrix[0] * self.matrix[3] < self.matrix[1] * self.matrix[2]
    }
}

impl Picture {
    /// Fails on tags that do not nest, and on any element but shapes and text.
    pub fn read(svg: &str) -> Self {
        let mut elements = Vec::new();
        let mut open = vec![("", [1.0, 0.0, 0.0, 1.0, 0.0, 0.0])];
        for piece in svg.strip_prefix('<').unwrap().split('<') {
            let (tag, text) = piece.split_once('>').unwrap();
            if let Some(name) = tag.strip_prefix('/') {
                assert_eq!(open.pop().unwrap().0, name);
                continue;
            }
            let name = tag.split(' ').next().unwrap();
            let outer = open.last().unwrap().1;
            assert!(ELEMENTS.contains(&name), "{tag}");
            let escapes = [("&lt;", "<"), ("&gt;", ">"), ("&#39;", "'"), ("&amp;", "&")];
            let escaped: usize = escapes.iter().map(|(code, _)| text.matches(code).count()).sum();
            assert_eq!(text.matches('&').count(), escaped, "{text}");
            let text = escapes.iter().fold(text.to_owned(), |text, (a, b)| text.replace(a, b));
            let mut element =
                Element { name: name.into(), attributes: tag.into(), text, matrix: outer };
            if let Some(transform) = element.get("transform") {
                let numbers = transform["matrix(".len()..transform.len() - 1].split(' ');
                let inner: Vec<f64> = numbers.map(|number| number.parse().unwrap()).collect();
                let linear = [outer[0], outer[1], outer[2], outer[3], 0.0, 0.0];
                let (a, b) = apply(linear, (inner[0], inner[1]));
                let (c, d) = apply(linear, (inner[2], inner[3]));
                let (e, f) = apply(outer, (inner[4], inner[5]));
                element.matrix = [a, b, c, d, e, f];
            }
            open.extend((!tag.ends_with('/')).then_some((name, element.matrix)));
            elements.push(element);
        }
        assert_eq!(open.len(), 1);
        Self(elements)
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Element> {
        self.0.iter().filter(move |element| element.name == name)
    }

    /// Labels and answers, which are bold, unlike captions.
    pub fn bold(&self) -> impl Iterator<Item = &Element> {
        self.all("text").filter(|text| text.get("font-weight").is_some())
    }

    pub fn labels(&self) -> Vec<&str> {
        self.bold().map(|text| &*text.text).collect()
    }

    pub fn has(&self, words: &str) -> bool {
        self.all("text").any(|text| text.text == words)
    }

    /// Where these words first stand.
    #[track_caller]
    pub fn at(&self, words: &str) -> Point {
        self.all("text").find(|text| text.text == words).expect(words).centre()
    }

    /// The label that is nearest to a point.
    pub fn label_near(&self, (x, y): Point) -> &str {
        let distance = |text: &Element| (text.centre().0 - x).hypot(text.centre().1 - y);
        &self.bold().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap().text
    }
}
