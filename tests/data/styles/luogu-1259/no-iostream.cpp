#include<cstdio>
#include<algorithm>
#include<deque>
using namespace std;
deque<char>d;
void sc(){for(deque<char>::iterator t=d.begin();t!=d.end();t++)cout<<*t;cout<<endl;}
void yd(int w){
 deque<char>::iterator k=find(d.begin(),d.end(),'-'),q=d.begin()+w-1;
 iter_swap(k,q);iter_swap(k+1,q+1);sc();}
int main(){
 int g;cin>>g;
 for(int i=0;i<g;i++){d.push_front('o');d.push_back('*');}
 d.insert(d.end(),2,'-');sc();
 do{yd(g);yd(g==4?8:g+g-1);}while(--g>=4);
 yd(2);yd(7);yd(1);
 return 0;}
