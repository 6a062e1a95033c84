{{with .URL | html -}}
<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>{{.}}/</loc></url>
  <url><loc>{{.}}/solver</loc></url>
  <url><loc>{{.}}/rules</loc></url>
  <url><loc>{{.}}/strategy</loc></url>
  <url><loc>{{.}}/odds</loc></url>
  <url><loc>{{.}}/privacy</loc></url>
  <url><loc>{{.}}/api.html</loc></url>
</urlset>
{{end -}}
